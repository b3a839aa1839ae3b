<script setup lang="ts">
import AppIcon from "./AppIcon.vue";
import { notices } from "./notices";
</script>

<template>
  <div class="notices" role="alert">
    <div v-for="text in notices" :key="text" class="notice">
      <AppIcon name="warning" class="sign" />
      <p>{{ text }}</p>
      <button type="button" class="button bare" aria-label="Dismiss" @click="notices.delete(text)">
        <AppIcon name="close" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: 64px 12px auto;
  z-index: 30;
  display: grid;
  gap: 8px;
  justify-items: center;
  pointer-events: none;
}

.notice {
  display: flex;
  gap: 12px;
  align-items: center;
  max-width: 620px;
  padding: 6px 6px 6px 16px;
  overflow-wrap: anywhere;
  pointer-events: auto;
  background: var(--raised);
  border: 1px solid var(--danger);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

.sign {
  color: var(--danger);
}
</style>
