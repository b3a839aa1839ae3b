<script setup lang="ts">
import { pictureUrlOf } from "./pictures";

// Each figure is a general's picture, the x and y of its feet, and its size. Those on the right face left.
const FIGURES = [
  ["mist_regent_moth-crown_glaive_fan_moth-wings_huge", 400, 345, 310],
  ["grave_lich_crowned-skull_scythe_fireball_tattered-cape_huge", 885, 345, 310],
  ["frost_chieftain_jarl-helm_ice-axe_round-shield_fur-cape_huge", 265, 530, 350],
  ["brass_captain_top-hat_coil-staff_wrench_boiler_huge", 1020, 530, 350],
  ["moon-marshal", 515, 575, 400],
  ["ash-queen", 770, 575, 400],
] as const;
</script>

<template>
  <svg viewBox="100 -10 1080 608" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <image :href="pictureUrlOf('arena')" x="-640" y="-540" width="2560" height="1800" />
    <image
      v-for="[ picture, x, y, size ] in FIGURES"
      :key="picture"
      :href="pictureUrlOf(picture)"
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
