<script setup lang="ts">
import AppDialog from "../../../ui/AppDialog.vue";
import { type OpenCard, useGame } from "../play/game";
import { labelOf } from "../play/offers";
import CardView from "./CardView.vue";

const { open } = defineProps<{ open: OpenCard }>();
const emit = defineEmits<{ close: [] }>();

const game = useGame();

function take(action: string): void {
  game.act(action);
  emit("close");
}
</script>

<template>
  <AppDialog :title="game.display.cards[open.card].name" @close="emit('close')">
    <CardView class="card" :card="open.card" large />
    <button v-if="open.offer" type="button" class="button primary" @click="take(open.offer.action)">
      {{ labelOf(open.offer, game) }}
    </button>
    <p v-else-if="open.why" class="quiet">{{ open.why }}</p>
  </AppDialog>
</template>

<style scoped>
.card {
  margin: auto;
  font-size: 17px;
}

p {
  text-align: center;
}
</style>
