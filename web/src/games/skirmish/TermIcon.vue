<!-- The icon of a keyword, a status or a tile. -->
<script setup lang="ts">
import type { SkirmishTerm } from "../../backend/wire";

defineProps<{ term: SkirmishTerm }>();
</script>

<template>
  <svg viewBox="-3 -3 30 30" aria-hidden="true"><path :d="term.icon" fill-rule="evenodd" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.35em;
  vertical-align: middle;
  fill: var(--text);
  background: var(--ground);
  border-radius: 50%;
}
</style>
