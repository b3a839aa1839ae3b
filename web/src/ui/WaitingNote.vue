<!-- Stands in for something that is on its way, or that could not be fetched. -->
<script setup lang="ts">
import AppIcon from "./AppIcon.vue";

defineProps<{ doing: string; trouble: string }>();
defineEmits<{ retry: [] }>();

const TOPS = ["17 2", "43 2", "30 25"];
</script>

<template>
  <div class="note" :class="{ waiting: !trouble }" :role="trouble ? 'alert' : 'status'">
    <AppIcon v-if="trouble" name="warning" />
    <svg v-else viewBox="0 0 60 56" aria-hidden="true">
      <path v-for="top in TOPS" :key="top" :d="`M${top}l12 7v14l-12 7-12-7v-14Z`" />
    </svg>
    <p>{{ trouble || doing }}</p>
    <button v-if="trouble" type="button" class="button primary" @click="$emit('retry')">Try again</button>
  </div>
</template>

<style scoped>
.note {
  display: grid;
  gap: 16px;
  place-content: center;
  justify-items: center;
  max-width: 620px;
  min-height: 240px;
  height: 100%;
  margin: auto;
  padding: 24px;
  text-align: center;
  overflow-wrap: anywhere;
}

.note > svg {
  width: 56px;
  height: 56px;
  color: var(--quiet);
}

/* A short wait shows nothing. */
.waiting {
  color: var(--quiet);
  animation: fade-in 0.3s 0.4s both;
}

.waiting path {
  fill: var(--quiet);
  animation: fade-in 0.7s infinite alternate;
}

.waiting path:nth-child(2) {
  animation-delay: -0.25s;
}

.waiting path:nth-child(3) {
  animation-delay: -0.5s;
}
</style>
