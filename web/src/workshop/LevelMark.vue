<!-- Marks a thing that has a fault or a warning. -->
<script setup lang="ts">
import AppIcon from "../ui/AppIcon.vue";
import type { Finding } from "./findings";

defineProps<{ level?: Finding["level"] }>();
</script>

<template>
  <span v-if="level" class="level" :class="level">
    <AppIcon :name="level === 'fault' ? 'wrong' : 'warning'" /><span class="unseen">has a {{ level }}</span>
  </span>
</template>

<style scoped>
.level {
  position: relative;
  display: inline-flex;
}

.level > svg {
  width: 18px;
  height: 18px;
}
</style>
