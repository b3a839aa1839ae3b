<script setup lang="ts">
import type { OutcomeJson } from "../../../backend/wire";
import ResultCard from "../../../table/ResultCard.vue";
import { byResignation } from "../../../table/results";
import { count } from "../../../ui/words";
import { pictureOf } from "../assets";
import { useDuel } from "./duel";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const duel = useDuel();
const { display, view, isMine, called } = duel;

const [winner, drawn] = [outcome.winners[0], outcome.winners.length > 1];
const loser = 1 - winner;
const verdict = drawn ? "A draw" : `${called(winner)} wins`;
const turns = count(Math.floor(view.value.turn / 2) + 1, "turn");
</script>

<template>
  <ResultCard :seat="duel" :outcome="outcome" :verdict="verdict">
    <div class="winners">
      <img
        v-for="seat in outcome.winners"
        :key="seat"
        :src="pictureOf(display.factions[seat].general.id)"
        alt=""
      >
    </div>
    <p v-if="drawn">Both generals fell together, after {{ turns }}.</p>
    <p v-else-if="byResignation(outcome)">
      {{ isMine(loser) ? "You" : called(loser) }} resigned, after {{ turns }}.
    </p>
    <p v-else>
      {{ display.sides[winner] }}’s {{ display.factions[winner].general.name }} stands with
      {{ outcome.scores[winner] }} health, after {{ turns }}.
    </p>
  </ResultCard>
</template>

<style scoped>
.winners {
  text-align: center;
  background: radial-gradient(closest-side, #3b4b7c, transparent);
}

img {
  height: min(190px, 28vh);
}
</style>
