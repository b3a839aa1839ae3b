<!-- Replaces the board at steps that the current rules cannot play again. -->
<script setup lang="ts">
import { computed } from "vue";
import { count } from "../ui/text";
import type { ReplayPlayback } from "./playback";

const { playback } = defineProps<{ playback: ReplayPlayback }>();
const { timeline, step } = playback;
const exactFrom = computed(() => timeline.value.replay.exactFrom);
</script>

<template>
  <section aria-label="Older rules">
    <h1>{{ timeline.replay.state.title }}</h1>
    <ul>
      <li v-for="({ text }, at) in timeline.eventsAt(step)" :key="at">{{ text }}</li>
      <li v-if="!step">The game is about to begin.</li>
    </ul>
    <p class="quiet">
      The first {{ count(exactFrom, "step") }} of this game followed older rules, so only the words can be
      shown, not the board.
    </p>
    <div class="buttons">
      <button type="button" class="button primary" @click="playback.jump(exactFrom)">
        Skip to the board
      </button>
      <RouterLink class="button" to="/">Back to the hall</RouterLink>
    </div>
  </section>
</template>

<style scoped>
section {
  z-index: 1;
  display: grid;
  grid-template: auto minmax(0, 13em) auto auto / minmax(0, 560px);
  gap: 18px;
  place-content: center;
  padding: 24px;
  text-align: center;
  overflow-wrap: anywhere;
  background: var(--ground);
}

h1 {
  font-size: 1.5rem;
}

ul {
  display: grid;
  align-content: safe center;
  padding: 16px;
  overflow-y: auto;
  font-size: 1.15rem;
  list-style: none;
  background: var(--panel);
  border-radius: var(--radius);
}

.buttons {
  justify-content: center;
}
</style>
