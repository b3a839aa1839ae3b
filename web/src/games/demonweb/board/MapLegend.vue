<script setup lang="ts">
import type { Key } from "../../../backend/wire";
import AppDialog from "../../../ui/AppDialog.vue";
import AppIcon, { type IconName } from "../../../ui/AppIcon.vue";
import PieceShape from "../PieceShape.vue";
import { vSvg } from "../svg";
import { SIGHT } from "./marks";

defineProps<{ keys: Key[]; tiles: string[]; colour: string }>();

const FRAMES = [
  ["presence", "Presence: this house can act here"],
  ["control", "Control: more troops than any other colour"],
  ["total", "Total control: every space, and no rival spy"],
  ["offer", "You can act here now"],
  ["promising", "A spy here has a target for the rest of its card"],
];
const COUNTS: [IconName, string][] = [
  ["troop", "Troops left to deploy"],
  ["eye", "Spies left to place"],
  ["trophy", "Trophies: troops killed, 1 VP each"],
  ["gem", "Gems held"],
  ["cards", "On a card, its VP in your deck"],
  ["ring", "Promoted cards; on a card, its VP once promoted"],
];
</script>

<template>
  <AppDialog title="Legend">
    <ul :data-colour="colour">
      <li v-for="spy in [false, true]" :key="`${spy}`">
        <svg viewBox="-20 -18 40 36" aria-hidden="true"><PieceShape :colour="colour" :spy="spy" /></svg>
        {{ spy ? "Spy" : "Troop" }}, in its house’s colour and shape
      </li>
      <li v-for="[ kind, words ] in FRAMES" :key="kind">
        <svg viewBox="-20 -18 40 36" aria-hidden="true">
          <rect :class="kind" x="-16" y="-12" width="32" height="24" rx="8" />
        </svg>
        {{ words }}
      </li>
      <li>
        <svg viewBox="-20 -18 40 36" aria-hidden="true">
          <path class="target" :d="SIGHT" />
        </svg>
        You can strike this piece
      </li>
      <li v-for="{ title, svg } in keys" :key="title"><span v-svg="svg" aria-hidden="true" />{{ title }}</li>
    </ul>
    <h3>On houses and cards</h3>
    <ul class="counts">
      <li v-for="[ icon, words ] in COUNTS" :key="icon"><AppIcon :name="icon" />{{ words }}</li>
    </ul>
    <template v-if="tiles.length">
      <h3>Tiles</h3>
      <ul class="tiles">
        <li v-for="tile in tiles" :key="tile">{{ tile }}</li>
      </ul>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 6px 16px;
  padding: 0;
  font-size: 0.92rem;
  line-height: 1.2;
}

.tiles {
  overflow-wrap: anywhere;
}

li {
  display: flex;
  gap: 10px;
  align-items: center;
}

li :deep(svg) {
  display: block;
  flex: none;
  width: 40px;
  height: 36px;
}

.counts li svg {
  padding: 6px 8px;
}

rect,
.target {
  fill: none;
  stroke: var(--house);
  stroke-width: 3;
  stroke-linecap: round;
}

.presence {
  stroke-dasharray: 0.1 6;
}

.total {
  fill: color-mix(in srgb, var(--house) 50%, white);
  stroke-width: 5;
}

.offer,
.target {
  stroke: var(--offer);
}

.promising {
  stroke: var(--offer);
  stroke-width: 6;
}
</style>
