<script setup lang="ts">
import type { OutcomeJson } from "../../../backend/wire";
import ResultCard from "../../../table/ResultCard.vue";
import { byResignation } from "../../../table/results";
import { list } from "../../../ui/words";
import { COLOURS } from "../houses";
import PieceIcon from "../PieceIcon.vue";
import { useGame } from "./game";
import ScoreTable from "./ScoreTable.vue";
import { verdict } from "./verdict";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const game = useGame();
const { view, shown, isMine, called } = game;

const resigned = list(
  shown.value.log
    .filter(({ kind }) => kind === "resign")
    .map(({ data }) => data.seat as number)
    .map((seat) => (isMine(seat) ? "you" : called(seat))),
);
const { round } = view.value;
</script>

<template>
  <ResultCard :seat="game" :outcome="outcome" :verdict="verdict(game, outcome)">
    <p v-if="!byResignation(outcome)" class="winners">
      <PieceIcon v-for="seat in outcome.winners" :key="seat" :colour="COLOURS[seat]" />
      {{ verdict(game, outcome) }} with {{ outcome.scores[outcome.winners[0]] }} VP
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
  </ResultCard>
</template>

<style scoped>
.winners {
  margin-bottom: -10px;
  font-size: 1.25rem;
  font-weight: 500;
}
</style>
