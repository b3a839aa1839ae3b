<script setup lang="ts">
import type { OutcomeJson } from "../../../backend/wire";
import OutcomeDialog from "../../../table/OutcomeDialog.vue";
import { byResignation } from "../../../table/outcome";
import { list } from "../../../ui/text";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import ScoreTable from "./ScoreTable.vue";
import { useDemonwebTable } from "./table";
import { describeWinners } from "./winners";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const table = useDemonwebTable();
const { view, shown, isMine, playerLabel } = table;

const resigned = list(
  shown.value.log
    .filter(({ kind }) => kind === "resign")
    .map(({ data }) => data.seat as number)
    .map((seat) => (isMine(seat) ? "you" : playerLabel(seat))),
);
const { round } = view.value;
</script>

<template>
  <OutcomeDialog :seat="table" :outcome="outcome" :verdict="describeWinners(table, outcome)">
    <p v-if="!byResignation(outcome)" class="winners">
      <PieceIcon v-for="seat in outcome.winners" :key="seat" :colour="COLOURS[seat]" />
      {{ describeWinners(table, outcome) }} with {{ outcome.scores[outcome.winners[0]] }} VP
    </p>
    <p v-if="byResignation(outcome)" class="quiet">
      The game ended {{ round ? `in round ${round}` : "before its first round" }}, because
      {{ resigned }} resigned.
    </p>
    <p v-else class="quiet">
      The game ended after round {{ round }}: {{ outcome.reason }}.
      <template v-if="resigned">Having resigned, {{ resigned }} could not win.</template>
    </p>
    <ScoreTable :marked="outcome.winners" />
  </OutcomeDialog>
</template>

<style scoped>
.winners {
  margin-bottom: -10px;
  font-size: 1.25rem;
  font-weight: 500;
}
</style>
