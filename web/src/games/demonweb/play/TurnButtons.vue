<script setup lang="ts">
import { computed, ref, watch } from "vue";
import SuggestButton from "../../../table/SuggestButton.vue";
import UndoButtons from "../../../table/UndoButtons.vue";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import { list } from "../../../ui/words";
import { useGame } from "./game";

defineProps<{ small: boolean }>();

const game = useGame();
const warning = ref(false);

const unused = computed(() => game.guides.value.unused);

function end(): void {
  if (!game.can("end")) return;
  if (unused.value.length) warning.value = true;
  else game.act("end");
}

// The question was about the position in which it was asked.
watch(game.offers, () => {
  if (!game.can("end")) warning.value = false;
});

defineExpose({ end });
</script>

<template>
  <section aria-label="Your turn’s buttons">
    <UndoButtons :seat="game" />
    <SuggestButton v-if="small" class="suggest" :seat="game" />
    <button
      type="button"
      class="button"
      :class="{ primary: game.can('play-all'), suggested: game.suggesting.is('play-all') }"
      :disabled="!game.can('play-all')"
      title="Play every card that only gives power or influence (A)"
      @click="game.act('play-all')"
    >
      Play resources
    </button>
    <button
      type="button"
      class="button"
      :class="{ primary: game.can('end') && !unused.length, suggested: game.suggesting.is('end') }"
      :disabled="!game.can('end')"
      title="End your turn (E)"
      @click="end"
    >
      End turn
    </button>
    <ConfirmDialog
      v-if="warning"
      title="End your turn?"
      action="End turn anyway"
      @confirm="game.act('end')"
      @close="warning = false"
    >
      You have {{ list(unused) }}. Nothing carries over to your next turn.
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
