<script setup lang="ts">
import type { OutcomeJson } from "../../../backend/wire";
import OutcomeDialog from "../../../table/OutcomeDialog.vue";
import { byResignation } from "../../../table/outcome";
import { count } from "../../../ui/text";
import { pictureUrlOf } from "../pictures";
import { useSkirmishTable } from "./table";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const table = useSkirmishTable();
const { display, view, isMine, playerLabel } = table;

const [winner, drawn] = [outcome.winners[0], outcome.winners.length > 1];
const loser = 1 - winner;
const verdict = drawn ? "A draw" : `${playerLabel(winner)} wins`;
const turns = count(Math.floor(view.value.turn / 2) + 1, "turn");
</script>

<template>
  <OutcomeDialog :seat="table" :outcome="outcome" :verdict="verdict">
    <div class="winners">
      <img
        v-for="seat in outcome.winners"
        :key="seat"
        :src="pictureUrlOf(display.factions[seat].general.id)"
        alt=""
      >
    </div>
    <p v-if="drawn">Both generals fell together, after {{ turns }}.</p>
    <p v-else-if="byResignation(outcome)">
      {{ isMine(loser) ? "You" : playerLabel(loser) }} resigned, after {{ turns }}.
    </p>
    <p v-else>
      {{ display.sides[winner] }}’s {{ display.factions[winner].general.name }} stands with
      {{ outcome.scores[winner] }} health, after {{ turns }}.
    </p>
  </OutcomeDialog>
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
