<script setup lang="ts">
import { computed } from "vue";
import type { Tile } from "../pack";
import { type Ground, pointOf, positionOf } from "./graph";

const { tile, ground } = defineProps<{ tile: Tile; ground: Ground }>();

const passages = computed(() => {
  const places = new Map(tile.locations.map((location) => [location.short, positionOf(location)]));
  const paths = (tile.paths ?? []).map((ends) => ends.map((short) => places.get(short)));
  const exits = (tile.edgeConnections ?? [])
    .filter(({ edge }) => Object.hasOwn(ground.ports, edge))
    .map(({ edge, location }) => [pointOf(ground.ports[edge]), places.get(location)]);
  return [...paths, ...exits].map(([a, b]) => (a && b ? `M${a.x} ${a.y}L${b.x} ${b.y}` : "")).join("");
});
const sites = computed(() =>
  tile.locations
    .filter(({ points }) => points)
    .map((site) => `M${positionOf(site).x} ${positionOf(site).y}h0`)
    .join(""),
);
</script>

<template>
  <svg
    viewBox="0 0 1 1"
    preserveAspectRatio="none"
    :width="20 * ground.box[0]"
    :height="20 * ground.box[1]"
    aria-hidden="true"
  >
    <polygon :points="ground.corners.join(' ')" />
    <path :d="passages" class="passages" />
    <path :d="sites" class="sites" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  stroke-linecap: round;
}

polygon {
  fill: var(--line);
}

.passages {
  stroke: var(--quiet);
  stroke-width: 0.03;
}

.sites {
  stroke: var(--accent);
  stroke-width: 0.18;
}
</style>
