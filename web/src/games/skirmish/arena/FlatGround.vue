<!-- The flagstones of a board that is seen from above. Each end glows in its side's colour. -->
<script setup lang="ts">
import { computed } from "vue";
import { useSkirmishTable } from "../play/table";

const JOINT = 2.5;
const { display, perspective } = useSkirmishTable();
const [columns, rows] = display.kit.board;

const stage = computed(() => perspective.projection.value.stage);
const stones = computed(() =>
  Object.values(display.letters).map((cell) => {
    const [{ x, y }, { width, height }] = [perspective.project(cell), perspective.sizeOf(cell)];
    // The shade looks random, and is the same at every visit.
    const shade = 0.13 + 0.045 * ((cell[0] + cell[1]) % 2) + 0.008 * ((cell[0] * 7 + cell[1] * 13) % 5);
    const box = { x: x - width / 2 + JOINT, y: y - height / 2 + JOINT };
    return { ...box, width: width - 2 * JOINT, height: height - 2 * JOINT, "fill-opacity": shade };
  }),
);
const along = (x: number) => perspective.project([x, (rows - 1) / 2]);
const ends = computed(() => [along(-0.5), along(columns - 0.5)]);
const middle = computed(() => along((columns - 1) / 2));
</script>

<template>
  <svg :viewBox="`0 0 ${stage[0]} ${stage[1]}`" aria-hidden="true">
    <radialGradient
      v-for="({ x, y }, seat) in ends"
      :id="`end-glow-${seat}`"
      :key="seat"
      gradientUnits="userSpaceOnUse"
      :cx="x"
      :cy="y"
      r="400"
      :data-seat="seat"
    >
      <stop stop-opacity="0.26" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
    <rect v-for="seat in [0, 1]" :key="seat" width="100%" height="100%" :fill="`url(#end-glow-${seat})`" />
    <rect v-for="(stone, place) in stones" :key="place" class="stone" v-bind="stone" rx="9" />
    <g :transform="`translate(${middle.x} ${middle.y})`">
      <circle r="150" />
      <circle r="132" stroke-dasharray="3 14" />
      <path d="M22-84A87 87 0 1 0 84 22 68 68 0 0 1 22-84Z" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  background: radial-gradient(closest-corner, #212b4c, #141b33);
  border-radius: 6px;
  box-shadow:
    0 0 0 2px #66749f,
    0 0 0 3px #070a18,
    0 0 40px rgb(95 130 255 / 0.25);
}

stop {
  stop-color: var(--side);
}

.stone {
  fill: #b4c4f5;
  stroke: rgb(200 214 255 / 0.08);
  stroke-width: 2;
}

g {
  fill: none;
  stroke: rgb(200 214 255 / 0.11);
  stroke-width: 4;
}
</style>
