<!-- For a game with no client of its own: its view as it comes, and a button for each action. -->
<script setup lang="ts">
import { computed } from "vue";
import { sentence } from "../common/words";
import HallHeader from "../hall/HallHeader.vue";
import type { Connection, Standing } from "./connection";

const { standing } = defineProps<{ connection: Connection; standing: Standing }>();

const state = computed(() => standing.state);
const status = computed(() => {
  const { outcome, toMove } = state.value;
  if (!outcome) return `Player ${Number(toMove) + 1} to move`;
  const winners = outcome.winners.map((seat) => `player ${seat + 1}`).join(" and ") || "nobody";
  return `${sentence(outcome.reason)} Won by ${winners}.`;
});
</script>

<template>
  <div class="page">
    <HallHeader />
    <main>
      <h1>{{ state.title }}</h1>
      <h2>{{ status }}</h2>
      <fieldset class="buttons" :disabled="standing.pending.length > 0 || state.toMove !== state.seat">
        <button
          v-for="action in state.actions"
          :key="action"
          type="button"
          class="button primary"
          @click="connection.request('play', action)"
        >
          {{ action }}
        </button>
        <button v-if="state.canUndo" type="button" class="button" @click="connection.request('undo')">
          Undo
        </button>
        <button v-if="state.canRedo" type="button" class="button" @click="connection.request('redo')">
          Redo
        </button>
      </fieldset>
      <pre>{{ JSON.stringify(state.view, null, 2) }}</pre>
    </main>
  </div>
</template>

<style scoped>
main {
  display: grid;
  gap: 18px;
}

fieldset {
  padding: 0;
  border: 0;
}

pre {
  padding: 18px;
  overflow: auto;
  background: var(--panel);
  border-radius: var(--radius);
}
</style>
