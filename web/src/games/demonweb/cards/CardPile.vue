<!-- A pile laid out for inspection. -->
<script setup lang="ts">
import { count } from "../../../ui/text";
import CardButton from "./CardButton.vue";
import { spread, stacked } from "./stacks";

defineProps<{ title: string; cards: string[]; note?: string; inOrder?: boolean }>();
</script>

<template>
  <section :aria-label="title">
    <h3>
      {{ title }}
      <span class="quiet">{{
        [count(cards.length, "card"), cards.length > 1 && note].filter(Boolean).join(", ")
      }}</span>
    </h3>
    <div v-if="cards.length">
      <CardButton
        v-for="({ card, copies }, at) in (inOrder ? spread : stacked)(cards)"
        :key="at"
        :card="card"
        :copies="copies"
      />
    </div>
  </section>
</template>

<style scoped>
h3 {
  font-size: 1rem;
}

h3 span {
  margin-left: 6px;
  font-weight: 400;
}

div {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 8px;
  font-size: 11.5px;
}
</style>
