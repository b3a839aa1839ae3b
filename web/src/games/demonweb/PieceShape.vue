<!-- A troop or a spy, around the origin of an SVG. -->
<script setup lang="ts">
import { SHAPES } from "./houses";

defineProps<{ colour: string; spy?: boolean }>();
</script>

<template>
  <g :data-colour="colour" :class="{ spy }">
    <path class="body" :d="SHAPES[colour]" />
    <path v-if="spy" class="eye" d="M-6.5 1Q0-6 6.5 1Q0 7.5-6.5 1ZM-2 1A2 2 0 1 0 2 1 2 2 0 1 0-2 1Z" />
    <path
      v-else-if="colour === 'neutral'"
      class="swords"
      d="M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5M1 4.2 4.2 1M-1 4.2-4.2 1"
    />
  </g>
</template>

<style scoped>
.body {
  fill: var(--house);
  stroke: #0d0a1a;
  stroke-width: 1.6;
  stroke-linejoin: round;
}

.spy .body {
  fill: #0d0a1a;
  stroke: var(--house);
  stroke-width: 2.4;
}

.eye {
  fill: var(--house);
  fill-rule: evenodd;
}

.swords {
  stroke: #1c1433;
  stroke-width: 1.5;
  stroke-linecap: round;
}
</style>
