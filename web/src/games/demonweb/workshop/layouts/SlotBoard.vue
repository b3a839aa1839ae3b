<!-- A layout's slots, with a ghost on each place where another can be added. -->
<script setup lang="ts">
import { computed } from "vue";
import type { HexGeometry } from "../../../../backend/wire";
import AppIcon from "../../../../ui/AppIcon.vue";
import { count } from "../../../../ui/text";
import type { Finding } from "../../../../workshop/findings";
import LevelMark from "../../../../workshop/LevelMark.vue";
import { entryOf } from "../../../../workshop/values";
import { CATEGORIES, type Slot } from "../pack";

type Position = Slot["position"];

const { slots, geometry, isFull } = defineProps<{
  slots: Slot[];
  geometry: HexGeometry;
  selected: number;
  levels: (Finding["level"] | undefined)[];
  isFull: boolean;
}>();
defineEmits<{ select: [index: number]; add: [position: Position] }>();

const keyOf = ({ q, r }: Position) => `${q}, ${r}`;
const centreOf = ({ q, r }: Position) =>
  [0, 1].map((axis) => q * geometry.alongQ[axis] + r * geometry.alongR[axis]);

const ghosts = computed(() => {
  const around = slots.flatMap(({ position: { q, r } }) =>
    geometry.steps.map(([dq, dr]) => ({ q: q + dq, r: r + dr })),
  );
  const free = new Map(around.map((position) => [keyOf(position), position]));
  for (const { position } of slots) free.delete(keyOf(position));
  return isFull ? [] : [...free.values()];
});

/** For each axis, where the first hex's centre is and how far the hexes reach in all. */
const spans = computed(() => {
  const centres = [...slots.map(({ position }) => position), ...ghosts.value].map(centreOf);
  return geometry.box.map((size, axis) => {
    const all = centres.map((centre) => centre[axis]);
    return { from: Math.min(...all), length: Math.max(...all) - Math.min(...all) + size };
  });
});

const outline = computed(() => `polygon(${geometry.corners.map(([x, y]) => `${x * 100}% ${y * 100}%`)})`);

function boxOf(position: Position) {
  const [left, top] = centreOf(position).map(
    (at, axis) => (at - spans.value[axis].from) / spans.value[axis].length,
  );
  const [width, height] = geometry.box.map((size, axis) => size / spans.value[axis].length);
  return {
    left: `${left * 100}%`,
    top: `${top * 100}%`,
    width: `${width * 100}%`,
    height: `${height * 100}%`,
  };
}

const kindOf = ({ category = "" }: Slot) => entryOf(CATEGORIES, category) ?? "Any";
</script>

<template>
  <div class="scroller">
    <div
      class="board"
      :style="{ '--across': spans[0].length, '--down': spans[1].length, '--outline': outline }"
    >
      <button
        v-for="position in ghosts"
        :key="keyOf(position)"
        type="button"
        class="ghost"
        :style="boxOf(position)"
        :aria-label="`Add a slot at ${keyOf(position)}`"
        @click="$emit('add', position)"
      >
        <AppIcon name="plus" />
      </button>
      <button
        v-for="(slot, index) in slots"
        :key="index"
        type="button"
        :style="boxOf(slot.position)"
        :data-category="slot.category"
        :aria-current="index === selected"
        @click="$emit('select', index)"
      >
        <span>{{ kindOf(slot) }}<span class="unseen">{{ ` slot at ${keyOf(slot.position)}` }}</span></span>
        <LevelMark v-if="levels[index]" :level="levels[index]" />
        <small v-else>{{ count(slot.tilePool.length, "tile") }}</small>
      </button>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow: auto;
}

.board {
  position: relative;
  width: clamp(
    var(--across) *
    28px,
    min(100%, (100dvh - 240px) * var(--across) / var(--down)),
    var(--across) *
    60px
  );
  aspect-ratio: var(--across) / var(--down);
  margin: auto;
}

button {
  --fill: #3d3470;
  position: absolute;
  isolation: isolate;
  display: grid;
  place-content: center;
  justify-items: center;
  padding: 0;
  font-size: 0.85rem;
  line-height: 1.2;
  cursor: pointer;
  touch-action: manipulation;
  background: var(--rim, none);
  border: 0;
  clip-path: var(--outline);
}

button::before {
  position: absolute;
  inset: 3px;
  z-index: -1;
  content: "";
  background: var(--fill);
  clip-path: var(--outline);
}

[data-category="A"] {
  --fill: #62356e;
}

[data-category="B"] {
  --fill: #21506b;
}

.ghost {
  --fill: var(--panel);
  color: var(--quiet);
}

button:hover {
  --rim: var(--quiet);
}

button[aria-current="true"] {
  --rim: var(--accent);
}

/* The clip would cut an outline off. */
button:focus-visible {
  --rim: var(--text);
}
</style>
