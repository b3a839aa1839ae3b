<!-- For a game with no client of its own: its view as it comes, and a button for each action. -->
<script setup lang="ts">
import { computed } from "vue";
import { sentence } from "../common/words";
import CompanyButton from "../company/CompanyButton.vue";
import { usePlayers } from "../company/company";
import HallHeader from "../hall/HallHeader.vue";
import type { Standing, TableLink } from "./link";
import ResultButtons from "./ResultButtons.vue";
import SeatTag from "./SeatTag.vue";

const { connection, standing } = defineProps<{ connection: TableLink; standing: Standing }>();

const players = usePlayers();
const state = computed(() => standing.state);
const titleOf = (seat: number) => players.value[seat]?.title ?? `Player ${seat + 1}`;
const status = computed(() => {
  const { outcome, toMove } = state.value;
  if (!outcome) return `${titleOf(Number(toMove))} to move`;
  return `${sentence(outcome.reason)} Won by ${outcome.winners.map(titleOf).join(" and ") || "nobody"}.`;
});
const isMine = (seat: number) => seat === state.value.seat && connection.held.value.length === 1;
</script>

<template>
  <div class="page">
    <HallHeader><CompanyButton class="company" /></HallHeader>
    <main>
      <h1>{{ state.title }}</h1>
      <ul aria-label="Seats">
        <li v-for="({ title }, seat) in players" :key="seat" :class="{ moving: seat === state.toMove }">
          {{ title }}<SeatTag :seat="seat" :yours="isMine(seat)" />
        </li>
      </ul>
      <h2>{{ status }}</h2>
      <ResultButtons v-if="state.outcome" :id="connection.id" :state="state" />
      <fieldset
        v-if="!connection.replaying"
        class="buttons"
        :disabled="standing.pending.length > 0 || state.toMove !== state.seat"
      >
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
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}

.company {
  margin-left: auto;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 0;
}

li {
  display: flex;
  gap: 8px;
  max-width: 100%;
  padding: 6px 14px;
  white-space: nowrap;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 12px;
}

.moving {
  border-color: var(--accent);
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
