<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";
import type { Seat } from "./seat";

const { seat } = defineProps<{ seat: Seat }>();
const { offered, canAsk, thinking, ask } = seat.suggestions;
</script>

<template>
  <button
    v-if="offered"
    type="button"
    class="button"
    aria-label="Suggest a move"
    title="Ask the strongest bot for a move. The others see that you asked (G)"
    data-suggest
    :aria-busy="thinking"
    :disabled="!canAsk"
    @click="ask"
  >
    <AppIcon name="bulb" /><span>Suggest</span>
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
