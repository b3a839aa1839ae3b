<!-- What the table shows before the deal: the choice of a deck, or whose choice is awaited. -->
<script setup lang="ts">
import { ref } from "vue";
import type { TableSource } from "../../../table/source";
import DeckPicker from "../decks/DeckPicker.vue";
import { takeBroughtDeck } from "../decks/routes";
import SideMark from "../SideMark.vue";
import { useSkirmishTable } from "./table";

const { source } = defineProps<{ source: TableSource }>();
const { view, display, catalogue, actions, settled, hotSeat, factionOf } = useSkirmishTable();
const deck = ref(takeBroughtDeck());

// Only the ready-made decks are listed as actions, so the server is left to judge a code.
const confirm = () => settled.value && source.submit("play", `deck ${deck.value}`);
</script>

<template>
  <section aria-label="Before the deal">
    <div v-if="actions.length">
      <h2>{{ hotSeat.shared.value ? `${display.sides[view.toMove ?? 0]}, choose` : "Choose" }} your deck</h2>
      <DeckPicker v-model="deck" :catalogue="catalogue" />
      <button type="button" class="button primary" :disabled="!deck" @click="confirm">Play this deck</button>
    </div>
    <div v-else class="waiting">
      <h2>
        {{
          view.toMove === null
            ? "The cards were never dealt"
            : `${display.sides[view.toMove]} is choosing a deck`
        }}
      </h2>
      <p v-for="(side, seat) in display.sides" :key="side" :data-seat="seat">
        <SideMark :seat="seat" /> {{ side }}: {{ factionOf(seat)?.name ?? "no deck yet" }}
      </p>
      <p v-if="view.toMove !== null" class="quiet">The cards are dealt when both sides have a deck.</p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 560px);
  place-content: safe center;
  min-height: 0;
  padding: 8px;
  overflow-y: auto;
}

section > * {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: clamp(12px, 3vw, 22px);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
  box-shadow: var(--shadow);
}

.primary {
  position: sticky;
  bottom: 0;
}

.waiting {
  text-align: center;
}
</style>
