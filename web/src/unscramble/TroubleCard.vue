<script setup lang="ts">
import AppIcon from "../common/AppIcon.vue";

defineProps<{ title: string; cause: string }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <div class="trouble" role="alert">
    <AppIcon name="warning" />
    <h2>{{ title }}</h2>
    <p class="quiet">{{ cause }}</p>
    <button type="button" class="button primary" @click="$emit('retry')">Try again</button>
  </div>
</template>

<style scoped>
.trouble {
  display: grid;
  gap: 12px;
  justify-items: center;
  width: min(420px, 100% - 32px);
  margin: auto;
  padding: 24px;
  text-align: center;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
  box-shadow: var(--shadow);
}

.trouble > svg {
  width: 32px;
  height: 32px;
  color: var(--danger);
}

h2 {
  font-size: 1.25rem;
}
</style>
