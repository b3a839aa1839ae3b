<script setup lang="ts">
import AppDialog from "../../common/AppDialog.vue";
import AppIcon from "../../common/AppIcon.vue";
import { report } from "../../common/notices";
import { downloadRecord } from "../../table/record";
import type { OutcomeJson } from "../../wire";
import { useGame } from "./game";
import ScoreTable from "./ScoreTable.vue";

const { outcome } = defineProps<{ outcome: OutcomeJson }>();
const { id, display, view, hotSeat } = useGame();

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
    <div class="buttons">
      <RouterLink class="button primary" to="/new/demonweb">New game</RouterLink>
      <RouterLink class="button" to="/">Hall</RouterLink>
      <button
        v-if="view.seat !== null"
        type="button"
        class="button"
        @click="downloadRecord(id, 'demonweb').catch(report)"
      >
        <AppIcon name="download" />Record
      </button>
    </div>
  </AppDialog>
</template>
