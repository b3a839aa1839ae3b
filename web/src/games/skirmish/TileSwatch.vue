<script setup lang="ts">
import { SWORDS } from "./swords";

defineProps<{ tint: "white" | "yellow" | "green" | "red" | "pink"; swords?: boolean }>();
</script>

<template>
  <i class="tile" :class="tint">
    <svg v-if="swords" viewBox="-16 -16 32 32" aria-hidden="true"><path :d="`M0 0${SWORDS}`" /></svg>
  </i>
</template>

<style scoped>
.tile {
  display: inline-grid;
  place-content: center;
  width: 1.35em;
  height: 1.35em;
  vertical-align: middle;
  background: color-mix(in srgb, var(--tint) 30%, transparent);
  border: 2px solid var(--tint);
  border-radius: 5px;
}

.tile svg {
  width: 0.95em;
  stroke: var(--text);
  stroke-width: 3;
  stroke-linecap: round;
}

.white {
  --tint: #f0f0f0;
}

.yellow {
  --tint: var(--aim);
}

.green {
  --tint: #27e956;
}

.red {
  --tint: var(--health);
}

.pink {
  --tint: var(--suggested);
}
</style>
