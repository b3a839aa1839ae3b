<script setup lang="ts">
import { useTemplateRef, watch } from "vue";
import IconButton from "../../ui/IconButton.vue";

const { zoomed } = defineProps<{ zoomed: boolean }>();
defineEmits<{ zoom: [factor: number] }>();
const closer = useTemplateRef("closer");

// The two buttons that zoom out are about to be removed, so the focus moves to Zoom in.
watch(
  () => zoomed,
  () => document.activeElement?.matches("[data-zoom-out]") && closer.value?.$el.focus(),
);
</script>

<template>
  <IconButton ref="closer" icon="plus" label="Zoom in" @click="$emit('zoom', 1.5)" />
  <template v-if="zoomed">
    <IconButton icon="minus" label="Zoom out" data-zoom-out @click="$emit('zoom', 1 / 1.5)" />
    <IconButton icon="fit" label="Whole map" data-zoom-out @click="$emit('zoom', 0)" />
  </template>
</template>
