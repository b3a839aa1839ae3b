<!-- The result of a game with several seats. `verdict` is the title for a screen that has neither won nor lost. -->
<script setup lang="ts">
import { computed, watch } from "vue";
import type { OutcomeJson } from "../backend/wire";
import ExerciseButtons from "../exercises/ExerciseButtons.vue";
import { recordBeaten } from "../exercises/progress";
import { isBot, usePlayers } from "../lobby/players";
import AppDialog from "../ui/AppDialog.vue";
import ResultButtons from "./ResultButtons.vue";
import type { Seat } from "./seat";

const { seat, outcome, verdict } = defineProps<{ seat: Seat; outcome: OutcomeJson; verdict: string }>();

const { state, id, isMine, exercise } = seat;
const players = usePlayers();
const lost = isMine(state.value.seat ?? -1) && !outcome.winners.some(isMine);
const won = outcome.winners.length === 1 && isMine(outcome.winners[0]);
/** This screen's player, if somebody else played their seat, so that the result is not theirs. */
const absent = computed(() => players.value.find((it, at) => isMine(at) && !it.credited));
// The hall offers the next level of bot. The list of players may come after the result.
watch(
  () => (won && !absent.value ? players.value.filter(isBot) : []),
  (bots) => {
    for (const { bot } of bots) recordBeaten(state.value.game, bot ?? "");
  },
  { immediate: true },
);

const title = computed(() => {
  if (absent.value) return absent.value.stoodIn ? "A bot played for you" : verdict;
  return won ? "Victory" : lost ? "Defeat" : verdict;
});
</script>

<template>
  <AppDialog class="result" :class="{ lost: lost || absent }" :title="title">
    <slot />
    <ExerciseButtons v-if="exercise" :exercise="exercise" />
    <ResultButtons v-else :id="id" :state="state" />
  </AppDialog>
</template>

<style scoped>
.result.result {
  --mood: var(--accent);
  text-align: center;
  background:
    radial-gradient(70% 190px at 50% 0, color-mix(in srgb, var(--mood) 22%, transparent), transparent),
    var(--panel);
  border-color: color-mix(in srgb, var(--mood) 55%, transparent);
}

.result.lost {
  --mood: var(--quiet);
}

.result > :deep(h2) {
  padding-inline: 30px;
  font-size: clamp(1.5rem, min(9vw, 6vh), 2.6rem);
  color: var(--mood);
  animation: crown 0.5s ease-out;
}

@keyframes crown {
  from {
    letter-spacing: 0.15em;
    scale: 1.15;
  }
}
</style>
