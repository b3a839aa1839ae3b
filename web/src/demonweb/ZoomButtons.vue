<script setup lang="ts">
import IconButton from "../common/IconButton.vue";

defineProps<{ zoomed: boolean }>();
defineEmits<{ zoom: [factor: number] }>();
</script>

<template>
  <IconButton v-if="zoomed" icon="fit" label="Whole map" @click="$emit('zoom', 0)" />
  <IconButton v-if="zoomed" icon="minus" label="Zoom out" @click="$emit('zoom', 1 / 1.5)" />
  <IconButton icon="plus" label="Zoom in" @click="$emit('zoom', 1.5)" />
</template>
