<!-- Highlights the amounts and the houses' names in a text from the server, without treating it as HTML. -->
<script setup lang="ts">
import { computed } from "vue";
import type { House } from "../../backend/wire";
import PieceIcon from "./PieceIcon.vue";

const { text, houses = [] } = defineProps<{ text: string; houses?: House[] }>();

const parts = computed(() =>
  text.split(/(\+\d+\s(?:power|influence|VP)|House \w+|^Focus)/).map((words, at) => ({
    words,
    house: houses.find(({ name }) => name === words),
    kind: at % 2 && !words.startsWith("House") ? words.split(/\s/).at(-1)?.toLowerCase() : undefined,
  })),
);
</script>

<template>
  <template v-for="({ words, house, kind }, at) in parts" :key="at">
    <b v-if="house" class="house" :data-colour="house.colour"
      ><PieceIcon :colour="house.colour" />{{ words.replace("House", "\u200a") }}</b
    >
    <b v-else-if="kind" :class="kind">{{ words }}</b>
    <template v-else>{{ words }}</template>
  </template>
</template>

<style scoped>
b {
  font-weight: 600;
  white-space: nowrap;
}

.house {
  color: color-mix(in srgb, var(--house) 75%, white);
}

.focus {
  color: var(--aspect);
}
</style>
