<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";
import type { Seat } from "./seat";

const { seat } = defineProps<{ seat: Seat }>();
const { offered, canAsk, thinking, ask } = seat.suggestions;
const [text, label, title] = seat.exercise
  ? ["Hint", "Hint", "Each hint says more than the last (G)"]
  : ["Suggest", "Suggest a move", "Ask the strongest bot for a move. The others see that you asked (G)"];
</script>

<template>
  <button
    v-if="offered"
    type="button"
    class="button"
    :aria-label="label"
    :title="title"
    data-suggest
    :aria-busy="thinking"
    :disabled="!canAsk"
    @click="ask"
  >
    <AppIcon name="bulb" /><span>{{ text }}</span>
  </button>
</template>

<style scoped>
span {
  display: var(--suggest-label, inline);
}

[aria-busy="true"] svg {
  color: var(--suggested);
  animation: ponder 0.6s infinite alternate;
}

@keyframes ponder {
  to {
    opacity: 0.3;
  }
}
</style>
