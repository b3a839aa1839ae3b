<script setup lang="ts">
import { onActivated, onDeactivated, ref } from "vue";
import BalancePanel from "../balance/BalancePanel.vue";
import { useAnswer } from "./answers";
import { packBase64 } from "./packFiles";
import { useWorkshop } from "./workshop";

const workshop = useWorkshop();
const { draft, findings, game } = workshop;

// The tab is kept while another one is shown, so that the bots play on and the report stays.
const isShown = ref(true);
onActivated(() => {
  isShown.value = true;
});
onDeactivated(() => {
  isShown.value = false;
});

const { answer: given } = useAnswer(
  () => (isShown.value ? draft.values.value : undefined),
  async () => ({ pack: await packBase64(workshop), highlight: workshop.ownNames() }),
);
</script>

<template>
  <div class="sheet">
    <div class="stack centred">
      <h2>Balance report</h2>
      <p v-if="findings.faults" class="finding fault">Bots can play the pack once its faults are mended.</p>
      <BalancePanel v-if="given" v-show="!findings.faults" :game="game.name" v-bind="given" />
    </div>
  </div>
</template>
