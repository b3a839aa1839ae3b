<!-- The controls of Show me, in the place of the prompt. -->
<script setup lang="ts">
import IconButton from "../../../ui/IconButton.vue";
import { type Hints, SPEEDS } from "./hints";

const { hints } = defineProps<{ hints: Hints }>();
const { done, length, running, speed } = hints;
</script>

<template>
  <!-- A click leaves the focus on the board, so that the keys keep their meaning. -->
  <section aria-label="Solution">
    <p class="quiet">{{ done }} of {{ length }}</p>
    <IconButton
      class="bare"
      icon="previous"
      label="Step back"
      :aria-disabled="!done"
      @mousedown.prevent
      @click="hints.step(-1)"
    />
    <IconButton
      class="primary"
      :icon="running ? 'pause' : 'play'"
      :label="running ? 'Pause' : 'Play'"
      @mousedown.prevent
      @click="hints.toggle"
    />
    <IconButton class="bare" icon="next" label="Step forward" @mousedown.prevent @click="hints.step(1)" />
    <select v-model="speed" aria-label="Speed">
      <option v-for="offered in SPEEDS" :key="offered" :value="offered">{{ offered }}×</option>
    </select>
    <IconButton class="bare" icon="close" label="Take over" @mousedown.prevent @click="hints.choose(null)" />
  </section>
</template>

<style scoped>
section {
  display: flex;
  gap: 4px;
  align-items: center;
  justify-content: center;
}

p {
  min-width: 5.5em;
  font-variant-numeric: tabular-nums;
  text-align: center;
  white-space: nowrap;
}

.bare {
  color: var(--text);
}

.primary {
  width: 60px;
  padding: 0;
}

.primary :deep(svg) {
  fill: currentColor;
}

[aria-disabled="true"] {
  opacity: 0.35;
}

select {
  width: auto;
}

@media (max-width: 360px) {
  section {
    gap: 0;
    font-size: 0.85rem;
  }

  p {
    min-width: 0;
    flex: 1;
  }

  .primary {
    width: 48px;
  }
}
</style>
