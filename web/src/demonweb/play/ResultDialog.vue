<script setup lang="ts">
import AppDialog from "../../common/AppDialog.vue";
import ResultButtons from "../../table/ResultButtons.vue";
import type { OutcomeJson } from "../../wire";
import { useGame } from "./game";
import ScoreTable from "./ScoreTable.vue";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const { id, state, display, view, hotSeat } = useGame();

const { winners } = outcome;
const names = winners.map((seat) =>
  seat === view.value.seat && !hotSeat.shared.value ? "you" : display.houses[seat].name,
);
const verdict = `${names.join(" and ")} ${winners.length > 1 ? "share the win" : "won"}`;
</script>

<template>
  <AppDialog :title="verdict.charAt(0).toUpperCase() + verdict.slice(1)">
    <p class="quiet">The game ended after round {{ view.round }}, because {{ outcome.reason }}.</p>
    <ScoreTable :marked="winners" />
    <ResultButtons :id="id" :state="state" />
  </AppDialog>
</template>
