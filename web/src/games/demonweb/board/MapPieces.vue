<!-- The pieces on the map: presence outlines, markers, troops, spies and gems. -->
<script setup lang="ts">
import { computed } from "vue";
import { COLOURS } from "../houses";
import PieceShape from "../PieceShape.vue";
import { useDemonwebTable } from "../play/table";
import type { Slots } from "./slots";
import { boxOf, type Places, pointOf, spyPoint, svgTransform } from "./spots";

const { places, slots } = defineProps<{ places: Places; slots: Record<string, Slots>; presenceOf: number }>();
const { view } = useDemonwebTable();

const markers = computed(() =>
  view.value.players.flatMap(({ controls }, seat) =>
    controls.flatMap((at) =>
      places[at].marker ? [{ at, colour: COLOURS[seat], marker: places[at].marker }] : [],
    ),
  ),
);
const pieces = computed(() => [
  ...Object.entries(slots).flatMap(([at, colours]) =>
    colours.flatMap((colour, slot) =>
      colour
        ? [
            {
              key: `${at} ${slot} ${colour}`,
              at,
              colour,
              spy: false,
              point: pointOf(places[at].troops[slot]),
            },
          ]
        : [],
    ),
  ),
  ...view.value.players.flatMap(({ spiesAt }, seat) =>
    spiesAt.map((at) => ({
      key: `${at} ${seat}`,
      at,
      colour: COLOURS[seat],
      spy: true,
      point: spyPoint(places[at], COLOURS[seat]),
    })),
  ),
]);
</script>

<template>
  <g class="presence" :data-colour="COLOURS[presenceOf]">
    <rect v-for="at in view.players[presenceOf].presence" :key="at" v-bind="boxOf(places[at], 5)" rx="22" />
  </g>
  <TransitionGroup tag="g" name="piece">
    <g
      v-for="{ at, colour, marker } in markers"
      :key="`${at} ${colour}`"
      :data-colour="colour"
      :data-marker="at"
      :transform="svgTransform(pointOf(marker), places[at].scale)"
    >
      <g class="piece">
        <circle class="held" r="16" />
        <g transform="translate(13 -13) scale(0.7)"><PieceShape :colour="colour" /></g>
      </g>
    </g>
    <g
      v-for="at in view.gems"
      :key="at"
      :transform="svgTransform(pointOf(places[at].gem ?? places[at].centre), places[at].scale)"
      :data-gem="at"
    >
      <g class="piece">
        <circle r="17" fill="url(#dw-gem-glow)" />
        <path class="gem" d="M-5-7h10l5 6-10 11-10-11ZM-9-1h18" />
      </g>
    </g>
    <g
      v-for="{ key, at, colour, spy, point } in pieces"
      :key="key"
      :transform="svgTransform(point, places[at].scale * (colour === 'neutral' ? 1 : 1.1))"
      :data-piece="`${spy ? 'spy' : 'troop'} ${colour} ${at}`"
    >
      <g class="piece"><PieceShape :colour="colour" :spy="spy" /></g>
    </g>
  </TransitionGroup>
</template>

<style scoped>
.presence rect {
  fill: none;
  stroke: var(--house);
  stroke-width: 3;
  stroke-linecap: round;
  stroke-dasharray: 0.1 7;
}

.held {
  fill: none;
  stroke: var(--house);
  stroke-width: 4;
}

.gem {
  fill: var(--gem);
  stroke: var(--ground);
  stroke-width: 1.3;
  stroke-linejoin: round;
}

.piece-enter-active,
.piece-leave-active {
  transition: opacity 0.4s;
}

.piece-enter-from,
.piece-leave-to {
  opacity: 0;
}

.piece {
  transition: scale 0.4s cubic-bezier(0.2, 0.9, 0.3, 1.15);
}

.piece-enter-from .piece,
.piece-leave-to .piece {
  scale: 3;
}
</style>
