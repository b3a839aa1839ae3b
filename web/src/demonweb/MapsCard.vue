<script setup lang="ts">
import HallCard from "../hall/HallCard.vue";
import cover from "./cover.webp";
</script>

<template>
  <HallCard
    title="Demonweb maps"
    blurb="A fair, connected cavern map to lay on the table, from our hex tiles or a pack of your own."
    to="/maps"
    action="Make a map"
  >
    <template #cover><img :src="cover" alt=""></template>
  </HallCard>
</template>

<style scoped>
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
