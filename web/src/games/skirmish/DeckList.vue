<!-- A deck's cards, by cost. `left` has the ids of those that have yet to be seen, and `explain` makes each a button. -->
<script setup lang="ts">
import { computed } from "vue";
import type { SkirmishCard } from "../../backend/wire";
import CardFace from "./CardFace.vue";
import { type Catalogue, type Copies, entriesOf } from "./catalogue";

const { catalogue, cards, left } = defineProps<{
  catalogue: Catalogue;
  cards: Copies;
  left?: string[];
  explain?: (card: SkirmishCard) => void;
}>();

const entries = computed(() => entriesOf(catalogue, cards));
const leftOf = (id: string) => left?.filter((card) => card === id).length;
</script>

<template>
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can then scroll a dialog that holds it -->
  <ul aria-label="Cards of the deck" tabindex="0">
    <li v-for="{ card, copies } in entries" :key="card.id" :class="{ gone: leftOf(card.id) === 0 }">
      <button v-if="explain" type="button" @click="explain(card)"><CardFace :card="card" /></button>
      <CardFace v-else :card="card" />
      <span class="quiet">{{ left ? `${leftOf(card.id)} of ${copies} left` : `×${copies}` }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --card-width: 100%;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10.2em, 1fr));
  gap: 0.7em;
  padding: 0;
  font-size: 12.5px;
  text-align: center;
  list-style: none;
}

li {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  gap: 2px;
}

button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: stretch;
  padding: 0;
  cursor: pointer;
  background: none;
  border: 0;
}

.quiet {
  font-size: 1.1em;
}

.gone > :first-child {
  filter: grayscale(1) brightness(0.8);
}
</style>
