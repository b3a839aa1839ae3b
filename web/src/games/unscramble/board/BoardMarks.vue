<!-- The marks over the canvas. PuzzleBoard gives their layout in --origin-x, --origin-y and --tile. -->
<script setup lang="ts">
import type { Point } from "../../../backend/wire";
import AppIcon from "../../../ui/AppIcon.vue";
import type { Turn } from "./tiles";

/** `reach` is the radius, in pixels, within which a drag twists. It is 0 for a mouse. */
defineProps<{ pointed: Point | null; markedTurn: Turn | null; reach: number; markerRadius: number }>();

const at = ({ x, y }: Point) => ({ "--x": x, "--y": y });
</script>

<template>
  <span v-if="pointed && reach" class="on-board dial" :style="{ ...at(pointed), width: `${2 * reach}px` }" />
  <span v-if="pointed" class="on-board hub" :style="at(pointed)" />
  <span
    v-if="markedTurn"
    class="on-board beacon"
    :style="{ ...at(markedTurn.anchor), width: `${2 * markerRadius}px` }"
  >
    <AppIcon :name="markedTurn.direction > 0 ? 'clockwise' : 'counterClockwise'" />
  </span>
</template>

<style scoped>
.on-board {
  position: absolute;
  top: calc(var(--origin-y) + var(--y) * var(--tile));
  left: calc(var(--origin-x) + var(--x) * var(--tile));
  aspect-ratio: 1;
  pointer-events: none;
  background: var(--accent);
  border-radius: 50%;
  translate: -50% -50%;
}

.hub {
  width: clamp(6px, var(--tile) * 0.36, 18px);
  box-shadow: 0 0 0 2px var(--ground);
}

.dial {
  background: none;
  border: 2px dashed var(--text);
  filter: drop-shadow(0 0 2px black);
}

.beacon {
  display: grid;
  place-items: center;
  color: var(--on-accent);
  box-shadow: 0 0 0 2px var(--ground);
}

.beacon::after {
  position: absolute;
  inset: 0;
  content: "";
  border: 3px solid var(--accent);
  border-radius: 50%;
  animation: beckon 1.4s ease-out infinite;
}

@keyframes beckon {
  to {
    opacity: 0;
    scale: 2.2;
  }
}
</style>
