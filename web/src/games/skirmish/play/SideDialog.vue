<!-- A side's power, relics and deck. -->
<script setup lang="ts">
import { computed } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import CardTerms from "../CardTerms.vue";
import DeckList from "../DeckList.vue";
import CardSummary from "./CardSummary.vue";
import { gearOf } from "./gear";
import { useSkirmishTable } from "./table";

const { seat } = defineProps<{ seat: number }>();
const table = useSkirmishTable();
const { view, display, catalogue, hotSeat, factionOf } = table;

const gear = computed(() => gearOf(table, seat));
const copies = computed(() => {
  const { unseen, spent } = view.value.sides[seat];
  const all = [...unseen, ...spent, ...(seat === view.value.seat ? view.value.hand : [])];
  return Object.fromEntries(all.map((card) => [card, all.filter((it) => it === card).length]));
});
</script>

<template>
  <AppDialog :title="`${display.sides[seat]}: ${factionOf(seat)?.name}`" wide>
    <div v-if="gear.length" class="gear">
      <div v-for="{ key, card, note } in gear" :key="key">
        <CardSummary :card="card" />
        <p class="note">{{ note }}</p>
      </div>
    </div>
    <CardTerms class="meanings" :marks="gear.flatMap(({ card }) => card.terms)" :catalogue="catalogue" />
    <DeckList
      :catalogue="catalogue"
      :cards="copies"
      :left="hotSeat.hidden.value ? undefined : view.sides[seat].unseen"
    />
  </AppDialog>
</template>

<style scoped>
.gear {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 8px;
}

.gear,
.meanings {
  font-size: 0.88rem;
}

.gear > div {
  padding: 8px;
  background: var(--ground);
  border-radius: 12px;
}

.note {
  padding-left: 4.6em;
  color: var(--accent);
}
</style>
