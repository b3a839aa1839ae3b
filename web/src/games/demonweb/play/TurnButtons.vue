<script setup lang="ts">
import { computed, ref, watch } from "vue";
import SuggestButton from "../../../table/SuggestButton.vue";
import UndoButtons from "../../../table/UndoButtons.vue";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import { list } from "../../../ui/text";
import { useDemonwebTable } from "./table";

defineProps<{ small: boolean }>();

const table = useDemonwebTable();
const warning = ref(false);

const unused = computed(() => table.guides.value.unused);
const gems = computed(() => table.view.value.players[table.view.value.active].gems);

function end(): void {
  if (!table.canPress("end")) return;
  if (unused.value.length) warning.value = true;
  else table.act("end");
}

// The warning closes once the turn can no longer be ended.
watch(table.offers, () => {
  if (!table.can("end")) warning.value = false;
});

defineExpose({ end });
</script>

<template>
  <section aria-label="Your turn’s buttons">
    <UndoButtons :seat="table" />
    <SuggestButton v-if="small" class="suggest" :seat="table" />
    <button
      type="button"
      class="button"
      :class="{ primary: table.canPress('play-all'), suggested: table.suggestions.is('play-all') }"
      :disabled="!table.canPress('play-all')"
      title="Play every card that only gives power or influence (A)"
      @click="table.act('play-all')"
    >
      Play resources
    </button>
    <button
      type="button"
      class="button"
      :class="{ primary: table.canPress('end') && !unused.length, suggested: table.suggestions.is('end') }"
      :disabled="!table.canPress('end')"
      title="End your turn (E)"
      @click="end"
    >
      End turn
    </button>
    <ConfirmDialog
      v-if="warning"
      title="End your turn?"
      action="End turn anyway"
      @confirm="table.act('end')"
      @close="warning = false"
    >
      You have {{ list(unused) }}. Cards in hand, power and influence do not carry over to your next turn.
      <template v-if="gems">You keep your {{ gems > 1 ? `${gems} gems` : "gem" }}.</template>
    </ConfirmDialog>
  </section>
</template>

<style scoped>
section {
  display: flex;
  gap: 6px;
}

section > .button {
  flex: 1 1 auto;
  padding: 0 0.7em;
}

section > .suggest {
  --suggest-label: none;
  flex: none;
  padding: 0 10px;
}

@media (max-width: 389px), (max-height: 559px) {
  section {
    gap: 4px;
    font-size: 0.88rem;
  }

  section > .button {
    padding: 0 0.45em;
  }
}
</style>
