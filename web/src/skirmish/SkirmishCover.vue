<script setup lang="ts">
import CoverPicture from "../hall/CoverPicture.vue";
import cover from "./cover.webp";
</script>

<template>
  <CoverPicture :src="cover" />
</template>
