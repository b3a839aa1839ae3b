<script setup lang="ts">
import { computed } from "vue";
import { pictureUrlOf } from "../pictures";
import { useSkirmishTable } from "../play/table";
import { placementOf, TILE } from "./placement";
import type { AnimatedUnit } from "./scene";

const { unit, ghost } = defineProps<{
  unit: Pick<AnimatedUnit, "id" | "card" | "seat" | "at" | "pose" | "toward" | "beat" | "marks">;
  /** Whether it is only about to arrive. */
  ghost?: boolean;
  doomed?: boolean;
}>();
const { perspective, guides, actions, view, display, cards, selection } = useSkirmishTable();

// Python places the picture, because its silhouette must lie exactly over it.
const [side, top] = [TILE * display.figures.size, TILE * display.figures.top];
const placing = { top: `${-top}px`, left: `${-side / 2}px`, width: `${side}px`, height: `${side}px` };

const deciding = computed(() => !ghost && actions.value.length > 0 && !selection.targeting.value);
const ready = computed(() => deciding.value && `unit:${unit.id}` in guides.value.choices);
const spent = computed(() => deciding.value && unit.seat === view.value.seat && !ready.value);
</script>

<template>
  <div
    class="unit"
    :class="[unit.pose, { ready, spent, doomed, ghost, stunned: unit.marks.includes('stunned') }]"
    :style="placementOf(perspective, unit)"
    :data-seat="unit.seat"
    :data-unit="ghost ? 'ghost' : unit.id"
  >
    <svg class="base" viewBox="-46 -24 92 48" aria-hidden="true">
      <path :d="unit.seat ? 'M-42 0 0-20 42 0 0 20Z' : 'M-37 0A37 17 0 1 0 37 0 37 17 0 1 0-37 0Z'" />
    </svg>
    <div class="body" :style="placing">
      <!-- A new element starts its animation afresh, even if the pose is the same as the last. -->
      <img :key="unit.beat" :src="pictureUrlOf(cards[unit.card].picture)" alt="" draggable="false">
    </div>
    <i v-if="unit.marks.includes('shield') || unit.pose === 'block'" class="bubble" />
    <i v-if="unit.pose === 'trigger'" :key="unit.beat" class="ring" />
    <i v-if="unit.pose === 'shoot'" class="shot" />
  </div>
</template>

<style scoped>
.unit,
.unit > * {
  position: absolute;
}

.unit {
  top: 0;
  left: 0;
  transition: transform var(--step) linear;
}

.base {
  top: -4px;
  left: -46px;
  width: 92px;
  fill: rgb(5 8 20 / 0.45);
  stroke: var(--side);
  stroke-width: 3;
  stroke-linejoin: round;
}

.ready .base {
  fill: color-mix(in srgb, var(--side) 55%, transparent);
  stroke: #fff;
}

.body {
  transform-origin: 50% 92%;
  transition: filter 0.3s;
  animation: appear 0.35s ease-out;
}

img {
  width: 100%;
  /* This tells the sides apart when both play the same faction. */
  filter: drop-shadow(0 0 1px var(--side)) drop-shadow(0 0 1px var(--side));
}

[data-seat="1"] img {
  scale: -1 1;
}

.spent .body {
  filter: brightness(0.72) saturate(0.6);
}

.doomed .body {
  filter: brightness(0.6) grayscale(1);
}

.stunned .body {
  filter: sepia(0.6) hue-rotate(170deg) saturate(1.4) brightness(1.1);
}

/* A forecast does not say whose the unit is. */
.unit.ghost[data-seat] {
  --side: #fff;
  opacity: 0.6;
}

.bubble {
  top: -66px;
  left: -48px;
  width: 96px;
  height: 96px;
  background: radial-gradient(closest-side, transparent 72%, rgb(200 232 255 / 0.45));
  border-radius: 50%;
}

.block .bubble {
  animation: appear var(--step) ease-out;
}

.ring {
  top: -78px;
  left: -55px;
  width: 110px;
  height: 110px;
  border: 5px solid var(--attack);
  border-radius: 50%;
  box-shadow:
    0 0 18px var(--attack),
    inset 0 0 18px var(--attack);
  animation: ring var(--step) ease-out;
}

.shot {
  top: -36px;
  left: -9px;
  width: 18px;
  height: 18px;
  background: #fff;
  border-radius: 50%;
  box-shadow: 0 0 14px 6px var(--side);
  animation: shot var(--step) ease-in forwards;
}

.walk img {
  animation: stride var(--step) ease-in-out infinite;
}

.strike img {
  animation: strike var(--step) ease-in forwards;
}

.flinch img {
  animation: flinch var(--step) ease-out;
}

.glow img {
  animation: glow var(--step) ease-out;
}

.trigger img {
  animation: stride var(--step) ease-out;
}

.arrive img {
  animation: flare var(--step) ease-out;
}

/* A teleported unit does not cross the cells between. */
.unit.arrive {
  transition: none;
}

.vanish img {
  transform: translateY(-40px) scale(0.2, 1.4);
  transition: transform var(--step) ease-in;
}

.vanish,
.fall {
  opacity: 0;
  transition: opacity var(--step) ease-in;
}

.fall img {
  transform: translateY(26px) rotate(-35deg);
  transition: transform var(--step) ease-in;
}

@keyframes appear {
  from {
    opacity: 0;
    filter: brightness(4);
    scale: 0.3 1.6;
  }
}

@keyframes flare {
  from {
    opacity: 0;
    filter: brightness(4);
    transform: scale(0.2, 1.5);
  }
}

@keyframes ring {
  from {
    opacity: 0;
    scale: 0.3;
  }
}

@keyframes stride {
  50% {
    translate: 0 -9px;
  }
}

@keyframes strike {
  35% {
    translate: calc(var(--toward-x) * -0.15) calc(var(--toward-y) * -0.15);
  }

  to {
    translate: calc(var(--toward-x) * 0.4) calc(var(--toward-y) * 0.4);
  }
}

@keyframes shot {
  to {
    translate: var(--toward-x) var(--toward-y);
  }
}

@keyframes flinch {
  from {
    filter: brightness(3);
    transform: translateX(-12px) rotate(-6deg);
  }
}

@keyframes glow {
  30% {
    filter: brightness(1.8) drop-shadow(0 0 12px #7dffa5);
  }
}
</style>
