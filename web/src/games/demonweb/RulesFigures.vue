<!-- The rules' pictures of presence, control and total control. -->
<script setup lang="ts">
import PieceShape from "./PieceShape.vue";

type Hold = "presence" | "control" | "total" | "";
/** A location's x, the colour on each of its spaces, and how red holds it. A tunnel has one space. */
type Place = [x: number, spaces: string[], hold: Hold];

const SPACE = 28;
const FIGURES: { caption: string; places: Place[] }[] = [
  {
    caption: "Red has presence on its site and in the tunnel, but not yet beyond.",
    places: [
      [-82, ["red", "blue"], "presence"],
      [0, [""], "presence"],
      [82, ["neutral", ""], ""],
    ],
  },
  {
    caption: "Red has the most troops here, so it has control.",
    places: [[0, ["red", "red", "blue", "neutral"], "control"]],
  },
  {
    caption: "Red fills every space, so it has total control.",
    places: [[0, ["red", "red", "red"], "total"]],
  },
];

function box(spaces: number, margin: number) {
  const [width, height] = [spaces * SPACE + 2 * margin, SPACE + 2 * margin];
  return { x: -width / 2, y: -height / 2, width, height, rx: spaces > 1 ? margin + 4 : height / 2 };
}
</script>

<template>
  <div class="figures">
    <figure v-for="{ caption, places } in FIGURES" :key="caption">
      <svg viewBox="-130 -36 260 72" aria-hidden="true" data-colour="red">
        <path :d="`M${places[0][0]} 0H${places.at(-1)?.[0]}`" />
        <g v-for="[ x, spaces, hold ] in places" :key="x" :transform="`translate(${x})`">
          <rect :class="spaces.length > 1 ? 'site' : 'tunnel'" v-bind="box(spaces.length, 6)" />
          <rect v-if="hold" class="hold" :class="hold" v-bind="box(spaces.length, 11)" />
          <g
            v-for="(colour, at) in spaces"
            :key="at"
            :transform="`translate(${(at - (spaces.length - 1) / 2) * SPACE})`"
          >
            <PieceShape v-if="colour" :colour="colour" />
            <circle v-else r="10" />
          </g>
        </g>
      </svg>
      <figcaption class="quiet">{{ caption }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 12px;
}

figure {
  margin: 0;
  padding: 12px;
  font-size: 0.92rem;
  text-align: center;
  background: var(--raised);
  border-radius: var(--radius);
}

svg {
  width: 100%;
  max-width: 280px;
}

svg > path {
  stroke: #8f82c9;
  stroke-width: 5;
}

.site {
  fill: #d9d2f0;
}

.tunnel {
  fill: #4a3d85;
}

circle {
  fill: #1c1433;
}

.hold {
  fill: none;
  stroke: var(--house);
  stroke-width: 3;
  stroke-linecap: round;
}

.presence {
  stroke-dasharray: 0.1 6;
}

.total {
  fill: color-mix(in srgb, var(--house) 35%, transparent);
  stroke-width: 5;
}
</style>
