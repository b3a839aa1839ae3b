<!-- The picture on the hall's card. Some of its rings are turned, and hovering turns them back. -->
<script setup lang="ts">
import { pictureUrl } from "../../ui/pictures";
import { hexPath, STEP } from "./hex";

const SQRT3 = Math.sqrt(3);
const centre = (q: number, r: number) => ({ x: SQRT3 * (q + (r % 2) / 2), y: 1.5 * r });
const grid = hexPath(Array.from({ length: 12 * 9 }, (_, i) => centre(i % 12, Math.floor(i / 12))));

const rings = [
  { ...centre(2, 2), degrees: -60 },
  { ...centre(8, 5), degrees: 120 },
  { ...centre(4, 5), degrees: 38 },
].map((pivot) => {
  const around = (i: number) => ({
    x: pivot.x + SQRT3 * Math.cos(i * STEP),
    y: pivot.y + SQRT3 * Math.sin(i * STEP),
  });
  return { ...pivot, path: hexPath([0, 1, 2, 3, 4, 5].map(around)) };
});
</script>

<template>
  <svg viewBox="0 0 18 12" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <image id="cover-picture" :href="pictureUrl('harbour')" width="18" height="12" />
    <path :d="grid" class="grid" />
    <g v-for="({ x, y, degrees, path }, i) in rings" :key="path" :class="{ lit: degrees % 60 }">
      <clipPath :id="`cover-ring-${i}`"><path :d="path" /></clipPath>
      <path :d="path" class="bed" />
      <g class="ring" :style="{ transformOrigin: `${x}px ${y}px`, '--turn': `${degrees}deg` }">
        <use href="#cover-picture" :clip-path="`url(#cover-ring-${i})`" />
        <path :d="path" class="edge" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
}

.grid,
.edge {
  fill: none;
  stroke: var(--ground);
  stroke-width: 0.035;
  stroke-linejoin: round;
}

.grid {
  opacity: 0.45;
}

.bed {
  fill: var(--ground);
}

.ring {
  rotate: var(--turn);
  transition: rotate 0.6s ease;
}

.lit .edge {
  stroke: var(--accent);
  stroke-width: 0.08;
}

svg:hover .ring {
  rotate: 0deg;
}
</style>
