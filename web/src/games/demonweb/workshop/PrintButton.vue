<!-- Prints the draft, starting with the tiles and half-decks that are the user's own. -->
<script setup lang="ts">
import { shallowRef } from "vue";
import AppIcon from "../../../ui/AppIcon.vue";
import { packBase64 } from "../../../workshop/packFiles";
import PrintDialog from "../PrintDialog.vue";
import { ownParts, useDemonwebWorkshop } from "./pack";

defineProps<{ inHeader?: boolean }>();
const workshop = useDemonwebWorkshop();
const { findings, pack, start } = workshop;
const printing = shallowRef<{ pack: string; tiles?: string[]; halfDecks?: string[] }>();

const idsOf = (parts: { id: string }[]) => (parts.length ? parts.map(({ id }) => id) : undefined);

async function print(): Promise<void> {
  const { tiles, halfDecks } = ownParts(pack.value, start);
  printing.value = { pack: await packBase64(workshop), tiles: idsOf(tiles), halfDecks: idsOf(halfDecks) };
}
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ 'bare roomy': inHeader }"
    :disabled="findings.faults > 0"
    @click="print"
  >
    <AppIcon name="print" />{{ inHeader ? "Print" : "Print and play" }}
  </button>
  <PrintDialog v-if="printing" v-bind="printing" @close="printing = undefined" />
</template>
