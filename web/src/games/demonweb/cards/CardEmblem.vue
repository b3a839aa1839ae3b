<script setup lang="ts">
import type { Shape } from "../../../backend/wire";

defineProps<{ shapes: Shape[] }>();
</script>

<template>
  <svg viewBox="0 0 64 64" aria-hidden="true">
    <path v-for="({ d, tone }, at) in shapes" :key="at" :d="d" :class="tone" />
  </svg>
</template>

<style scoped>
path {
  fill: var(--aspect);
  fill-rule: evenodd;
}

.dim {
  opacity: 0.45;
}

.dark {
  fill: var(--card);
}
</style>
