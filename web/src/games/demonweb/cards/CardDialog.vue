<script setup lang="ts">
import AppDialog from "../../../ui/AppDialog.vue";
import { labelOf } from "../play/offers";
import { type OpenCard, useDemonwebTable } from "../play/table";
import CardView from "./CardView.vue";

const { open } = defineProps<{ open: OpenCard }>();
const emit = defineEmits<{ close: [] }>();

const table = useDemonwebTable();

function take(action: string): void {
  table.act(action);
  emit("close");
}
</script>

<template>
  <AppDialog :title="table.display.cards[open.card].name" @close="emit('close')">
    <CardView class="card" :face="table.display.cards[open.card]" large />
    <button v-if="open.offer" type="button" class="button primary" @click="take(open.offer.action)">
      {{ labelOf(open.offer, table) }}
    </button>
    <p v-else-if="open.why" class="quiet">{{ open.why }}</p>
  </AppDialog>
</template>

<style scoped>
.card.large {
  max-height: max(22em, 100dvh - 180px);
  margin: auto;
  font-size: 17px;
}

p {
  text-align: center;
}
</style>
