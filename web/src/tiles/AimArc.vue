<!-- The aiming arc, in the stage's pixels. It may start outside the stage, at a card. -->
<script setup lang="ts">
import { useRafFn } from "@vueuse/core";
import { computed, ref } from "vue";
import { backend } from "../backend";
import type { Kit, Point } from "../backend/wire";
import { reducedMotion } from "../ui/motion";
import { arc, WIDTH } from "./arc";

const { kit, start, end } = defineProps<{
  kit: Kit;
  start: Point;
  end: Point;
  opacity: number;
  colour: string;
}>();

const seconds = ref(0);
const began = performance.now();
useRafFn(
  ({ timestamp }) => {
    seconds.value = Math.max(0, timestamp - began) / 1000;
  },
  { immediate: !reducedMotion.matches },
);

const chevrons = computed(() => arc(start, end, seconds.value));
const [[, , u0, v0], , [, , u1, v1]] = kit.frames.find(({ name }) => name === "arc_chevron")?.corners ?? [];
const [wide, high] = [WIDTH / (u1 - u0), WIDTH / (v1 - v0)];
const mask = `url(${backend.tileAtlasUrl()}) ${-u0 * wide}px ${-v0 * high}px / ${wide}px ${high}px`;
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
