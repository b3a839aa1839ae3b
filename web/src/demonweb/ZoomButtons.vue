<script setup lang="ts">
import AppIcon from "../common/AppIcon.vue";

defineProps<{ zoomed: boolean }>();
defineEmits<{ zoom: [factor: number] }>();
</script>

<template>
  <button
    v-if="zoomed"
    type="button"
    class="button"
    aria-label="Whole map"
    title="Whole map"
    @click="$emit('zoom', 0)"
  >
    <AppIcon name="fit" />
  </button>
  <button
    v-if="zoomed"
    type="button"
    class="button"
    aria-label="Zoom out"
    title="Zoom out"
    @click="$emit('zoom', 1 / 1.5)"
  >
    <AppIcon name="minus" />
  </button>
  <button type="button" class="button" aria-label="Zoom in" title="Zoom in" @click="$emit('zoom', 1.5)">
    <AppIcon name="plus" />
  </button>
</template>
