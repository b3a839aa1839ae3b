<script setup lang="ts">
import AppDialog from "../../common/AppDialog.vue";
import { list } from "../../common/words";
import ResultButtons from "../../table/ResultButtons.vue";
import { byResignation } from "../../table/results";
import type { OutcomeJson } from "../../wire";
import { useGame } from "./game";
import ScoreTable from "./ScoreTable.vue";
import { verdict } from "./verdict";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const game = useGame();
const { id, state, view, shown, isMine, called } = game;

const resigned = list(
  shown.value.log
    .filter(({ kind }) => kind === "resign")
    .map(({ data }) => data.seat as number)
    .map((seat) => (isMine(seat) ? "you" : called(seat))),
);
const { round } = view.value;
</script>

<template>
  <AppDialog :title="verdict(game, outcome)">
    <p v-if="byResignation(outcome)" class="quiet">
      The game ended {{ round ? `in round ${round}` : "before its first round" }}, because
      {{ resigned }} resigned.
    </p>
    <p v-else class="quiet">
      The game ended after round {{ round }}, because {{ outcome.reason }}.
      <template v-if="resigned">Having resigned, {{ resigned }} could not win.</template>
    </p>
    <ScoreTable :marked="outcome.winners" />
    <ResultButtons :id="id" :state="state" />
  </AppDialog>
</template>
