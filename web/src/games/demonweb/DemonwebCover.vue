<script setup lang="ts">
import cover from "./cover.webp";
</script>

<template>
  <img :src="cover" alt="">
</template>

<style scoped>
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
