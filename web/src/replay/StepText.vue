<!-- The text of the step that is shown, and the outcome at the last step. -->
<script setup lang="ts">
import { computed } from "vue";
import { usePlayers } from "../lobby/players";
import { describeOutcome, describeStandIns } from "../table/outcome";
import AppIcon from "../ui/AppIcon.vue";
import type { ReplayPlayback } from "./playback";

const { playback } = defineProps<{ playback: ReplayPlayback }>();
const { timeline, step, atEnd, playing } = playback;
const players = usePlayers();

const outcome = computed(() => (atEnd.value ? timeline.value.stateAt(step.value).outcome : null));
const text = computed(() => {
  if (!timeline.value.last) return "Nothing has been played yet.";
  if (!step.value) return "The game is about to begin.";
  return timeline.value
    .eventsAt(step.value)
    .map(({ text }) => text)
    .join(" ");
});
</script>

<template>
  <div :title="text" :aria-live="playing ? 'off' : 'polite'">
    <p>
      <b v-if="outcome" data-result><AppIcon name="crown" />{{ describeOutcome(outcome, players) }}</b>
      <b v-else-if="atEnd && step" class="quiet">The game is still going on.</b>
      <b v-for="note in outcome ? describeStandIns(players) : []" :key="note" class="quiet">{{ note }}</b>
      <span data-words>{{ text }}</span>
    </p>
  </div>
</template>

<style scoped>
/* The height is fixed, so that the board never jumps. The game's log has the rest of a long step. */
div {
  display: grid;
  align-content: center;
  height: calc(var(--lines) * 1.25em);
}

p {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.25;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}

b {
  margin-right: 0.5em;
  font-weight: 600;
}

[data-result] {
  color: var(--accent);
}

b svg {
  width: 1.15em;
  height: 1.15em;
  margin-right: 0.35em;
  vertical-align: -0.2em;
}
</style>
