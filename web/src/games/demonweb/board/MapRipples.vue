<!-- Ripples at the locations where the last update happened. -->
<script setup lang="ts">
import { computed } from "vue";
import { COLOURS } from "../houses";
import { useDemonwebTable } from "../play/table";
import { type Places, pointOf, svgTransform } from "./spots";

const { places } = defineProps<{ places: Places }>();
const { shown } = useDemonwebTable();

const ripples = computed(() =>
  shown.value.events.flatMap(({ kind, data }, nth) =>
    ((data.sites ?? (data.at && kind !== "lose" ? [data.at] : [])) as string[]).map((at) => ({
      key: `${shown.value.state.version} ${nth} ${at}`,
      colour: COLOURS[data.seat as number],
      point: pointOf(places[at].centre),
      trail: kind === "move" && `M${places[data.from as string].centre}L${places[at].centre}`,
    })),
  ),
);
</script>

<template>
  <g v-for="{ key, colour, point, trail } in ripples" :key="key" :data-colour="colour">
    <path v-if="trail" :d="trail" pathLength="1" />
    <g :transform="svgTransform(point)"><circle r="95" /></g>
  </g>
</template>

<style scoped>
circle,
path {
  fill: none;
  stroke: var(--house);
  stroke-width: 9;
  stroke-linecap: round;
  opacity: 0;
}

circle {
  animation: ripple 0.8s ease-out;
}

path {
  stroke-dasharray: 1;
  animation: trail 1s ease-out;
}

@keyframes ripple {
  from {
    opacity: 1;
    scale: 0.2;
  }
}

@keyframes trail {
  from {
    opacity: 1;
    stroke-dashoffset: 1;
  }

  50% {
    opacity: 1;
    stroke-dashoffset: 0;
  }
}
</style>
