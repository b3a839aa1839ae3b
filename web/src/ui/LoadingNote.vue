<!-- Shows that something is loading, or why it failed to load. -->
<script setup lang="ts">
import AppIcon from "./AppIcon.vue";

defineProps<{ activity: string; failure: string }>();
defineEmits<{ retry: [] }>();

const TOPS = ["17 2", "43 2", "30 25"];
</script>

<template>
  <div class="note" :class="{ waiting: !failure }" :role="failure ? 'alert' : 'status'">
    <AppIcon v-if="failure" name="warning" />
    <svg v-else viewBox="0 0 60 56" aria-hidden="true">
      <path v-for="top in TOPS" :key="top" :d="`M${top}l12 7v14l-12 7-12-7v-14Z`" />
    </svg>
    <p>{{ failure || activity }}</p>
    <button v-if="failure" type="button" class="button primary" @click="$emit('retry')">Try again</button>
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

/* The delay keeps a short wait from flashing the note. */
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
