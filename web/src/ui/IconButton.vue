<script setup lang="ts">
import AppIcon, { type IconName } from "./AppIcon.vue";

defineProps<{ icon: IconName; label: string }>();
</script>

<template>
  <button type="button" class="button" :aria-label="label" :title="label">
    <AppIcon :name="icon" /><slot />
  </button>
</template>
