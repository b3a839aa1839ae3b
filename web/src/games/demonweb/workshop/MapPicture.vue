<!-- A map that Python drew, or why there is none. -->
<script setup lang="ts">
import { vSvg } from "../svg";

defineProps<{ svg?: string | null; label: string; failure: string; outdated?: boolean }>();
</script>

<template>
  <p v-if="failure" class="hint" role="status">{{ failure }}</p>
  <div v-else-if="svg" v-svg="svg" class="picture" :class="{ outdated }" role="img" :aria-label="label" />
  <p v-else class="hint" role="status">Drawing…</p>
</template>

<style scoped>
.picture {
  transition: opacity 0.2s;
}

.picture :deep(svg) {
  display: block;
  width: 100%;
  height: auto;
  border-radius: var(--radius);
}

/* The delay keeps a short wait from dimming the map. */
.outdated {
  opacity: 0.5;
  transition-delay: 0.8s;
}
</style>
