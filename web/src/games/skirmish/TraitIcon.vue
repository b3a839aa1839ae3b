<script setup lang="ts">
import type { SkirmishCard } from "../../backend/wire";

defineProps<{ trait: SkirmishCard["traits"][number] }>();

const PATHS = {
  provoke: "M12 3l8 3v6c0 4.5-3.5 8-8 9.5C7.5 20 4 16.5 4 12V6z",
  ranged: "M3 19.5 15 7.5 12 4.5 21 3l-1.5 9-3-3L4.5 21z",
  flying: "M2 17C6 7 13 4 22 4c-1 3-3 4.5-6 5.5l3 .5c-1.5 2.5-4 3.5-7 4l2.5 1C11 18 6 18 2 17z",
};
</script>

<template>
  <svg viewBox="-3 -3 30 30" aria-hidden="true"><path :d="PATHS[trait]" /></svg>
</template>

<style scoped>
svg {
  width: 1.35em;
  vertical-align: middle;
  fill: var(--text);
  background: var(--ground);
  border-radius: 50%;
}
</style>
