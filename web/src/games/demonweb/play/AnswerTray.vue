<!-- The answers to a card's question that are not on the map, in the hand or in the market. -->
<script setup lang="ts">
import { computed } from "vue";
import CardButton from "../cards/CardButton.vue";
import RichText from "../RichText.vue";
import AutoShowSwitch from "./AutoShowSwitch.vue";
import { answerFocus } from "./autoShow";
import { labelOf } from "./offers";
import { useDemonwebTable } from "./table";

const ZONES: Record<string, string> = {
  played: "In play",
  this: "This card",
  discard: "Discard pile",
  inner: "Inner circle",
};

const table = useDemonwebTable();
const answers = computed(() => (table.view.value.prompt ? table.offers.value : []));
const cards = computed(() => answers.value.filter(({ zone }) => zone && zone in ZONES));
const words = computed(() => answers.value.filter(({ at, card, verb }) => !at && !card && verb !== "skip"));
const asksToShow = answerFocus(table);
</script>

<template>
  <section v-if="cards.length || words.length || asksToShow" aria-label="Answers">
    <ul v-if="cards.length">
      <li v-for="offer in cards" :key="offer.action">
        <CardButton :card="`${offer.card}`" :offer="offer" />
        <p class="quiet">{{ ZONES[`${offer.zone}`] }}</p>
      </li>
    </ul>
    <button
      v-for="offer in words"
      :key="offer.action"
      type="button"
      class="button"
      :class="{
        suggested: table.suggestions.is(offer.action),
        idle: table.view.value.prompt?.idle.includes(offer.action),
      }"
      :data-action="offer.action"
      @click="table.act(offer.action)"
    >
      <span><RichText :text="labelOf(offer, table)" :houses="table.display.houses" /></span>
    </button>
    <AutoShowSwitch v-if="asksToShow" />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  justify-content: center;
  padding: 10px;
  overflow-y: auto;
  background: color-mix(in srgb, var(--panel) 94%, transparent);
  border: 1px solid var(--line);
  border-radius: 16px;
  box-shadow: var(--shadow);
  animation: demonweb-rise 0.2s ease-out;
}

ul {
  display: flex;
  gap: 8px;
  max-width: 100%;
  padding: 5px;
  overflow-x: auto;
  font-size: 12px;
  text-align: center;
  list-style: none;
}

.button {
  flex: 1 1 auto;
  padding-block: 6px;
  line-height: 1.2;
  white-space: normal;
  border-color: var(--offer);
}

.idle {
  color: var(--quiet);
  border-style: dashed;
}
</style>
