<!-- A faction's deck. With `left`, the cards that have yet to be seen. -->
<script setup lang="ts">
import type { FactionCard } from "../../backend/wire";
import CardFace from "./CardFace.vue";

const { left } = defineProps<{ faction: FactionCard; left?: string[] }>();

const leftOf = (id: string) => left?.filter((card) => card === id).length;
</script>

<template>
  <ul :aria-label="`The deck of the ${faction.name}`">
    <li
      v-for="card in faction.cards"
      :key="card.id"
      :class="{ gone: leftOf(card.id) === 0 }"
      :title="card.text"
    >
      <CardFace :card="card" />
      <span class="quiet">{{ left ? `${leftOf(card.id)} of ${card.copies} left` : `×${card.copies}` }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, 9.4em);
  gap: 0.7em;
  justify-content: space-around;
  padding: 0;
  font-size: clamp(10.5px, 2.7vw, 12.5px);
  text-align: center;
  list-style: none;
}

.gone > :first-child {
  filter: grayscale(1) brightness(0.7);
}
</style>
