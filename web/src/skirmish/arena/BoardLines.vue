<!-- The names of the columns and rows, and for the keyboard, a line round the board and round its cursor. -->
<script setup lang="ts">
import { type Cell, wordOf } from "../../tiles/perspective";
import { useDuel } from "../play/duel";

const { display, perspective, pointing } = useDuel();
const [columns, rows] = display.kit.board;

const label = (cell: Cell, part: number, at: Cell) => ({
  text: display.squares[wordOf(cell)][part],
  ...perspective.project(at),
});
const labels = [
  ...Array.from({ length: columns }, (_, x) => label([x, 0], 0, [x, -0.66])),
  ...Array.from({ length: rows }, (_, y) => label([0, y], 1, [-0.66, y])),
];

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
  <svg :width="display.kit.stage[0]" :height="display.kit.stage[1]" aria-hidden="true">
    <text v-for="{ text, x, y } in labels" :key="text" :x="x" :y="y">{{ text }}</text>
    <g data-focus-ring>
      <polygon :points="outline([0, 0], [columns - 1, rows - 1], 0.52)" />
      <template v-if="pointing.cell.value">
        <polygon
          v-for="part in ['edge', 'cursor']"
          :key="part"
          :class="part"
          :points="outline(pointing.cell.value, pointing.cell.value, 0.48)"
        />
      </template>
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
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

/* Dark on either side, so that it shows on a white region too. */
.edge {
  stroke: var(--ground);
  stroke-width: calc(7px / var(--scale));
}

.cursor {
  stroke-width: calc(3px / var(--scale));
}
</style>
