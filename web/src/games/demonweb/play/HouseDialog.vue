<!-- One house's score and piles. -->
<script setup lang="ts">
import { computed } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import CardPile from "../cards/CardPile.vue";
import PieceIcon from "../PieceIcon.vue";
import ScoreTable from "./ScoreTable.vue";
import { useDemonwebTable } from "./table";

const { seat } = defineProps<{ seat: number }>();
const { view, display, hotSeat, playerLabel, replaying } = useDemonwebTable();

const player = computed(() => view.value.players[seat]);
const sites = computed(() =>
  player.value.controls.map((at) => {
    const { title, points } = display.locations[at];
    return `${title} (${points} VP${player.value.totalControl.includes(at) ? ", total control" : ""})`;
  }),
);
</script>

<template>
  <AppDialog :title="playerLabel(seat)" wide>
    <ScoreTable :marked="[seat]" />
    <p><b>Sites </b><span class="quiet">{{ sites.join(", ") || "none" }}</span></p>
    <p class="trophies">
      <b>Trophies</b>
      <span v-for="(count, colour) in player.trophies" :key="colour"
        ><PieceIcon :colour="`${colour}`" /> {{ count }} {{ colour }}</span
      >
      <span v-if="!player.score.trophies" class="quiet">none</span>
    </p>
    <CardPile v-if="seat === view.active && view.playArea.length" title="In play" :cards="view.playArea" />
    <CardPile title="Discard pile" :cards="player.discard" />
    <CardPile title="Inner circle" :cards="player.innerCircle" />
    <CardPile
      v-if="seat === view.seat && !hotSeat.hidden.value"
      :title="replaying ? 'Deck' : 'Your deck'"
      :cards="player.unseen"
      note="in no order"
    />
    <CardPile v-else-if="view.phase === 'over'" title="Deck and hand" :cards="player.unseen" />
  </AppDialog>
</template>

<style scoped>
b {
  margin-right: 6px;
  font-weight: 600;
}

.trophies {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
}
</style>
