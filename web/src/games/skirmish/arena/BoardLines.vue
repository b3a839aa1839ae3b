<!-- What is drawn over the tiles: the names of columns and rows, crossed swords, and the keyboard's focus. -->
<script setup lang="ts">
import { computed } from "vue";
import { cellsOf, type Layer } from "../../../tiles/layers";
import { type Cell, cellKey } from "../../../tiles/perspective";
import { useSkirmishTable } from "../play/table";
import { SWORDS } from "../swords";

const { layers } = defineProps<{ layers: Layer[] }>();
const { display, perspective, selection } = useSkirmishTable();
const [columns, rows] = display.kit.board;
const [width] = display.kit.stage;
const height = computed(() => display.kit.stage[1] * perspective.stretch.value);
const { cell } = selection;

const label = (cell: Cell, part: number, at: Cell) => ({
  text: display.squares[cellKey(cell)][part],
  ...perspective.project(at),
});
const labels = computed(() => [
  ...Array.from({ length: columns }, (_, x) => label([x, 0], 0, [x, -0.66])),
  ...Array.from({ length: rows }, (_, y) => label([0, y], 1, [-0.66, y])),
]);

const crosses = computed(() =>
  layers
    .filter(({ name }) => display.crossed.includes(name))
    .flatMap(cellsOf)
    .filter((cell) => !selection.unitAt(cell))
    .map((cell) => `M${Object.values(perspective.project(cell))}${SWORDS}`)
    .join(""),
);

function outline([left, near]: Cell, [right, far]: Cell, margin: number): string {
  const corners = [
    [left - margin, near - margin],
    [right + margin, near - margin],
    [right + margin, far + margin],
    [left - margin, far + margin],
  ];
  return corners.map((corner) => Object.values(perspective.project(corner))).join(" ");
}
</script>

<template>
  <svg :width="width" :height="height" aria-hidden="true">
    <text v-for="{ text, x, y } in labels" :key="text" :x="x" :y="y">{{ text }}</text>
    <path :d="crosses" data-crosses />
    <polygon :points="outline([0, 0], [columns - 1, rows - 1], 0.52)" data-focus-ring />
  </svg>
  <svg v-if="cell" class="raised" :width="width" :height="height" aria-hidden="true">
    <polygon class="edge" :points="outline(cell, cell, 0.48)" />
    <polygon class="cursor" :points="outline(cell, cell, 0.48)" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
}

/* The cursor is over the figures, and under their numbers. */
.raised {
  z-index: 11;
}

path {
  stroke: rgb(255 255 255 / 0.7);
  stroke-width: calc(1px + var(--badge) / 10);
  stroke-linecap: round;
}

text {
  font-size: calc(var(--badge) * 0.9);
  text-anchor: middle;
  dominant-baseline: central;
  fill: #c9d3ee;
}

polygon {
  visibility: var(--focused, hidden);
  fill: none;
  stroke: var(--text);
  stroke-width: calc(2px / var(--scale));
  stroke-linejoin: round;
}

/* The cursor has a dark edge on either side, so that it shows on a white region too. */
.edge {
  stroke: var(--ground);
  stroke-width: calc(7px / var(--scale));
}

.cursor {
  stroke-width: calc(3px / var(--scale));
}
</style>
