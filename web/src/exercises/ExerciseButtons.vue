<!-- What follows the end of the game in a lesson or a puzzle. -->
<script setup lang="ts">
import type { Exercise } from "./exercise";
import { puzzleRoute } from "./routes";
import { wayAfter } from "./ways";

const { exercise } = defineProps<{ exercise: Exercise }>();

const { kind, game, opened, status, hints } = exercise;
const isDone = status.value === "done";
const next = isDone ? wayAfter(exercise) : undefined;
</script>

<template>
  <p v-if="kind === 'lesson'" class="quiet">{{ opened.lines.at(-1) }}</p>
  <p v-else-if="isDone" class="quiet">You solved it {{ hints ? "with hints" : "without a hint" }}.</p>
  <div class="buttons">
    <RouterLink v-if="next" class="button primary" :to="next.to" replace>{{ next.title }}</RouterLink>
    <button
      v-if="kind === 'puzzle'"
      type="button"
      class="button"
      :class="{ primary: !isDone }"
      @click="exercise.submit('restart')"
    >
      {{ isDone ? "Play again" : "Retry" }}
    </button>
    <RouterLink v-if="game.puzzles.length" class="button" :to="puzzleRoute(game.name)">Puzzles</RouterLink>
    <RouterLink class="button" to="/">Hall</RouterLink>
  </div>
</template>

<style scoped>
.button {
  flex: auto;
}

.primary {
  min-height: 52px;
  font-size: 1.1rem;
  white-space: normal;
}

.buttons:has(> :nth-child(3)) > .primary {
  flex-basis: 100%;
}
</style>
