<script setup lang="ts">
import { computed } from "vue";
import type { UnscrambleDisplay } from "../../../backend/wire";
import { pictureUrl, thumbnailUrl } from "../../../ui/pictures";
import { NUMBER_COLOURS } from "../board/faceTexture";
import { hexPath } from "../hex";

const { display } = defineProps<{ display: UnscrambleDisplay }>();

const box = computed(() => {
  const { width, height } = display.frame;
  return { x: -width / 2, y: -height / 2, width, height };
});
const grid = computed(() => hexPath(display.cells));
const outside = computed(() => {
  const { x, y, width, height } = box.value;
  return `M${x} ${y}h${width}v${height}h${-width}Z${grid.value}`;
});
</script>

<template>
  <svg :viewBox="Object.values(box).join(' ')" role="img" aria-label="The picture, cut into tiles">
    <template v-if="display.picture">
      <image :href="thumbnailUrl(display.picture)" v-bind="box" preserveAspectRatio="none" />
      <image
        :key="display.picture"
        :href="pictureUrl(display.picture)"
        v-bind="box"
        preserveAspectRatio="none"
      />
      <path :d="outside" class="outside" />
    </template>
    <template v-else>
      <linearGradient id="wash" x2="1" y2="1">
        <stop
          v-for="(corner, i) in [0, 1, 3]"
          :key="corner"
          :offset="i / 2"
          :stop-color="NUMBER_COLOURS[corner]"
        />
      </linearGradient>
      <path :d="grid" fill="url(#wash)" />
      <g transform="scale(0.05)">
        <text v-for="({ x, y, key }, home) in display.cells" :key="key" :x="20 * x" :y="20 * y - 4">
          {{ home + 1 }}
        </text>
      </g>
    </template>
    <path :d="grid" class="grid" />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
}

.outside {
  fill: var(--ground);
  fill-rule: evenodd;
  opacity: 0.45;
}

.grid {
  fill: none;
  stroke: var(--ground);
  stroke-width: 0.04;
  opacity: 0.7;
}

text {
  font-size: 12px;
  font-weight: 600;
  fill: var(--panel);
  text-anchor: middle;
}
</style>
