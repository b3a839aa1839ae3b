<script setup lang="ts">
import { computed } from "vue";
import type { ReplayPlayback } from "./playback";

const { playback } = defineProps<{ playback: ReplayPlayback }>();
const { timeline, step } = playback;

// With more turns than this, the marks would run together, so none is drawn.
const MOST_MARKS = 70;

const marks = computed(() => {
  const { turns, last } = timeline.value;
  const inner = turns.length > MOST_MARKS ? [] : turns.slice(1, -1);
  return inner.map((turn) => `M${turn / last} 0v1`).join("");
});
const number = (n: number) => n.toLocaleString("en");
</script>

<template>
  <div class="slider">
    <div class="track">
      <i :style="{ scale: `${step / (timeline.last || 1)} 1` }" />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path :d="marks" /></svg>
    </div>
    <input
      type="range"
      aria-label="Step"
      min="0"
      :max="timeline.last"
      :value="step"
      :disabled="!timeline.last"
      :aria-valuetext="`${step} of ${timeline.last}`"
      @input="playback.jump(($event.target as HTMLInputElement).valueAsNumber)"
    >
    <p class="quiet" :style="{ minWidth: `${2 * number(timeline.last).length + 2}ch` }" aria-hidden="true">
      <b>{{ number(step) }}</b> / {{ number(timeline.last) }}
    </p>
  </div>
</template>

<style scoped>
.slider {
  --thumb: 18px;
  display: grid;
  grid-template: "bar count" auto / minmax(0, 1fr) auto;
  gap: 6px;
  align-items: center;
}

.track {
  position: relative;
  grid-area: bar;
  height: 6px;
  margin-inline: calc(var(--thumb) / 2);
  overflow: hidden;
  background: var(--line);
  border-radius: 3px;
}

.track > * {
  position: absolute;
  width: 100%;
  height: 100%;
}

i {
  background: var(--accent);
  transform-origin: left;
}

path {
  stroke: var(--panel);
  stroke-width: 2px;
  vector-effect: non-scaling-stroke;
}

input {
  position: relative;
  grid-area: bar;
  width: 100%;
  height: 32px;
  appearance: none;
  cursor: pointer;
  touch-action: none;
  background: none;
  outline: none;
}

input::-webkit-slider-thumb {
  width: var(--thumb);
  height: var(--thumb);
  appearance: none;
  background: var(--text);
  border-radius: 50%;
  box-shadow: 0 0 0 3px var(--panel);
}

input::-moz-range-thumb {
  width: var(--thumb);
  height: var(--thumb);
  background: var(--text);
  border: 0;
  border-radius: 50%;
  box-shadow: 0 0 0 3px var(--panel);
}

input:focus-visible::-webkit-slider-thumb {
  outline: 2px solid var(--text);
  outline-offset: 2px;
}

input:focus-visible::-moz-range-thumb {
  outline: 2px solid var(--text);
  outline-offset: 2px;
}

p {
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

b {
  font-weight: 600;
  color: var(--text);
}
</style>
