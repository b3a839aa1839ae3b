<script setup lang="ts">
defineProps<{ src: string }>();
</script>

<template>
  <img :src="src" alt="">
</template>

<style scoped>
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
