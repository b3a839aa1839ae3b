<script setup lang="ts">
import { pictureUrlOf } from "./pictures";

// Each figure is a card's id, the x and y of its feet, and its size. Those on the right face left.
const FIGURES = [
  ["snow-owl", 420, 290, 230],
  ["smoke-drake", 900, 300, 270],
  ["stag-knight", 300, 470, 320],
  ["furnace-giant", 1000, 480, 340],
  ["moon-marshal", 510, 560, 410],
  ["ash-queen", 780, 560, 410],
] as const;
</script>

<template>
  <svg viewBox="100 -10 1080 608" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <image :href="pictureUrlOf('arena')" x="-640" y="-540" width="2560" height="1800" />
    <image
      v-for="[ card, x, y, size ] in FIGURES"
      :key="card"
      :href="pictureUrlOf(card)"
      :x="-size / 2"
      :y="-size * 0.925"
      :width="size"
      :height="size"
      :transform="`translate(${x} ${y}) scale(${x > 640 ? -1 : 1} 1)`"
    />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
