<script setup lang="ts">
import type { OutcomeJson } from "../../../backend/wire";
import OutcomeDialog from "../../../table/OutcomeDialog.vue";
import { byResignation } from "../../../table/outcome";
import { count } from "../../../ui/text";
import { pictureUrlOf } from "../pictures";
import { useSkirmishTable } from "./table";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const table = useSkirmishTable();
const { display, view, isMine, playerLabel, cards, factionOf, dealt } = table;

const [winner, drawn] = [outcome.winners[0], outcome.winners.length !== 1];
const loser = 1 - winner;
const verdict = drawn ? "A draw" : `${playerLabel(winner)} wins`;
const turns = count(table.exercise ? 1 : Math.floor(view.value.turn / 2) + 1, "turn");
const when = dealt.value ? `after ${turns}` : "before the deal";
const generalOf = (seat: number) => cards[factionOf(seat)?.general ?? ""];
const standing = view.value.units.filter(({ card }) => cards[card].type === "general").length;
</script>

<template>
  <OutcomeDialog :seat="table" :outcome="outcome" :verdict="verdict">
    <div class="winners">
      <img
        v-for="seat in outcome.winners.filter(generalOf)"
        :key="seat"
        :src="pictureUrlOf(generalOf(seat).picture)"
        alt=""
      >
    </div>
    <p v-if="drawn && standing">The turns ran out, with both generals standing.</p>
    <p v-else-if="drawn">Both generals fell together, {{ when }}.</p>
    <p v-else-if="byResignation(outcome)">
      {{ isMine(loser) ? "You" : playerLabel(loser) }} resigned, {{ when }}.
    </p>
    <p v-else>
      {{ display.sides[winner] }}’s {{ generalOf(winner).name }} stands with
      {{ outcome.scores[winner] }} health, {{ when }}.
    </p>
  </OutcomeDialog>
</template>

<style scoped>
.winners {
  text-align: center;
  background: radial-gradient(closest-side, #3b4b7c, transparent);
}

img {
  height: clamp(40px, 50vh - 220px, 190px);
}
</style>
