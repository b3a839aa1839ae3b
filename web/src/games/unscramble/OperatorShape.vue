<script setup lang="ts">
import type { Point } from "../../backend/wire";
import { distance } from "../../ui/geometry";
import { hexPath } from "./hex";

const { shape } = defineProps<{ shape: Point[] }>();

const PIVOT = { x: 0, y: 0 };
// Tiles that do not touch the pivot have a still tile between them.
const aroundCell = distance(shape[0], PIVOT) > 1.5;
</script>

<template>
  <svg :viewBox="aroundCell ? '-2.8 -2.8 5.6 5.6' : '-2.3 -2.1 4.6 4.6'" aria-hidden="true">
    <path v-if="aroundCell" :d="hexPath([PIVOT], 0.88)" opacity="0.22" />
    <path :d="hexPath(shape, aroundCell ? 0.88 : 0.84)" />
    <circle r="0.3" :stroke-width="aroundCell ? 0 : 0.22" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: var(--shape, 40px);
  height: var(--shape, 40px);
  fill: currentColor;
}

circle {
  fill: var(--text);
  stroke: var(--panel);
}
</style>
