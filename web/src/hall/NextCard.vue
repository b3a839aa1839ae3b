<!-- One thing to do next, at the top of the front page. -->
<script setup lang="ts">
import type { RouteLocationRaw } from "vue-router";
import AppIcon, { type IconName } from "../ui/AppIcon.vue";

defineProps<{ to: RouteLocationRaw; icon: IconName; title: string; detail: string; done: boolean }>();
</script>

<template>
  <RouterLink class="button" :class="{ done }" :to="to">
    <AppIcon :name="done ? 'check' : icon" />
    <span><b>{{ title }}</b> <small class="quiet">{{ detail }}</small></span>
  </RouterLink>
</template>

<style scoped>
.button {
  justify-content: start;
  min-width: 0;
  padding: 0 clamp(8px, 2vw, 16px);
  background: var(--panel);
}

svg {
  color: var(--accent);
}

.done svg {
  color: var(--good);
}

span {
  display: grid;
  line-height: 1.2;
  text-align: left;
}

span > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  font-weight: 600;
}

small {
  font-size: 0.82rem;
  font-weight: 400;
}

/* Two cards share the width of a small phone. */
@media (max-width: 420px) {
  .button {
    gap: 5px;
    padding: 0 2px 0 6px;
    font-size: 0.9rem;
  }
}
</style>
