<script setup lang="ts">
import PieceShape from "./PieceShape.vue";

defineProps<{ colour: string; spy?: boolean }>();
</script>

<template>
  <svg viewBox="-13 -13 26 26" aria-hidden="true"><PieceShape :colour="colour" :spy="spy" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.15em;
  height: 1.15em;
  vertical-align: -0.2em;
}
</style>
