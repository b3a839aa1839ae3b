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
const stage = computed(() => perspective.projection.value.stage);
const { cell } = selection;

const label = (cell: Cell, part: number, at: Cell) => ({
  text: display.squares[cellKey(cell)][part],
  ...perspective.project(at),
});
const tiltedLabels = () => [
  ...Array.from({ length: columns }, (_, x) => label([x, 0], 0, [x, -0.66])),
  ...Array.from({ length: rows }, (_, y) => label([0, y], 1, [-0.66, y])),
];

/** A flat board has no rim, so the names are in the corners of the cells at its left and bottom, as in chess. */
function flatLabels() {
  const [right, up] = [perspective.stepOf([1, 0]), perspective.stepOf([0, 1])];
  const moved = ([x, y]: Cell, across: number, high: number) => [
    x + across * right[0] + high * up[0],
    y + across * right[1] + high * up[1],
  ];
  const isOff = (at: Cell) => !(cellKey(at) in display.squares);
  return Object.values(display.letters).flatMap((at) => [
    ...(isOff(moved(at, -1, 0)) ? [label(at, up[0] ? 0 : 1, moved(at, -0.36, 0.28))] : []),
    ...(isOff(moved(at, 0, -1)) ? [label(at, up[0] ? 1 : 0, moved(at, 0.36, -0.28))] : []),
  ]);
}

const labels = computed(() => (perspective.isFlat ? flatLabels() : tiltedLabels()));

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
  <svg :width="stage[0]" :height="stage[1]" aria-hidden="true">
    <text v-for="{ text, x, y } in labels" :key="text" :x="x" :y="y">{{ text }}</text>
    <path :d="crosses" data-crosses />
    <polygon :points="outline([0, 0], [columns - 1, rows - 1], 0.52)" data-focus-ring />
  </svg>
  <svg v-if="cell" class="raised" :width="stage[0]" :height="stage[1]" aria-hidden="true">
    <polygon class="edge" :points="outline(cell, cell, 0.48)" />
    <polygon class="cursor" :points="outline(cell, cell, 0.48)" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  overflow: visible;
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
  font-size: var(--badge);
  text-anchor: middle;
  dominant-baseline: central;
  fill: #b4c0e2;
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
