<!-- The aiming arc, in the stage's pixels. It may start outside the stage, at a card. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from "vue";
import type { Kit, Point } from "../backend/wire";
import { reducedMotion } from "../ui/input";
import { arc, WIDTH } from "./arc";
import { ATLAS_URL } from "./tileMesh";

const { kit, start, end } = defineProps<{
  kit: Kit;
  start: Point;
  end: Point;
  opacity: number;
  colour: string;
}>();

const seconds = ref(0);
const began = performance.now();
let frame = 0;

function tick(now: number): void {
  seconds.value = Math.max(0, now - began) / 1000;
  frame = requestAnimationFrame(tick);
}
if (!reducedMotion.matches) frame = requestAnimationFrame(tick);
onBeforeUnmount(() => cancelAnimationFrame(frame));

const chevrons = computed(() => arc(start, end, seconds.value));
const [[, , u0, v0], , [, , u1, v1]] = kit.frames.find(({ name }) => name === "arc_chevron")?.corners ?? [];
const [wide, high] = [WIDTH / (u1 - u0), WIDTH / (v1 - v0)];
const mask = `url(${ATLAS_URL}) ${-u0 * wide}px ${-v0 * high}px / ${wide}px ${high}px`;
</script>

<template>
  <div data-arc :style="{ '--mask': mask, '--side': `${WIDTH}px`, color: colour }">
    <i
      v-for="({ x, y, angle, alpha }, at) in chevrons"
      :key="at"
      :style="{
        transform: `translate(${x}px, ${y}px) rotate(${angle}rad)`,
        opacity: (alpha * opacity) / 255,
      }"
    />
  </div>
</template>

<style scoped>
i {
  position: absolute;
  top: calc(var(--side) / -2);
  left: calc(var(--side) / -2);
  z-index: 20;
  width: var(--side);
  height: var(--side);
  background: currentColor;
  mask: var(--mask);
  will-change: transform;
}
</style>
