<script setup lang="ts">
import { PACES, type Pace } from "./pacing";

const pace = defineModel<Pace>({ required: true });
</script>

<template>
  <label class="quiet" title="How fast others’ turns are shown">
    Pace
    <select v-model="pace">
      <option v-for="(_, name) in PACES" :key="name" :value="name">{{ name }}</option>
    </select>
  </label>
</template>

<style scoped>
label {
  display: flex;
  gap: 6px;
  align-items: center;
  font-size: 0.85rem;
  white-space: nowrap;
}

select {
  height: 32px;
  padding: 0 4px;
  font-size: inherit;
}
</style>
