<script setup lang="ts">
import IconButton from "../ui/IconButton.vue";
import type { Seat } from "./seat";

const { seat } = defineProps<{ seat: Seat }>();
const { canUndo, canRedo } = seat;
</script>

<template>
  <div>
    <IconButton
      icon="undo"
      label="Undo"
      title="Undo, back to the last card revealed (Z)"
      :disabled="!canUndo"
      @click="seat.undoOrRedo('undo')"
    />
    <!-- Redo is always there, since it would otherwise appear under a finger that is pressing Undo. -->
    <IconButton
      icon="redo"
      label="Redo"
      title="Redo (Y)"
      :disabled="!canRedo"
      @click="seat.undoOrRedo('redo')"
    />
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: 6px;
}

.button {
  flex: 1 1 auto;
  min-height: var(--button-height, 44px);
  padding: 0 var(--undo-padding, 0.6em);
}
</style>
