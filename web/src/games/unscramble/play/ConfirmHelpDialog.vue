<!-- Asks before help is given, because a table that has had help sets no personal best. -->
<script setup lang="ts">
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import type { Help } from "./hints";

defineProps<{ help: Help; helped: boolean; isLevel: boolean }>();
</script>

<template>
  <ConfirmDialog
    :title="help === 'hint' ? 'Take a hint?' : 'Watch the solution?'"
    :action="help === 'hint' ? 'Show the hint' : 'Play the solution'"
  >
    <template v-if="help === 'show'"
      >The tiles turn by themselves until the puzzle is solved, or you take over.
    </template>
    <template v-if="!helped"
      >The result will say “with help”, and
      {{ isLevel ? "earn one star" : "this puzzle will set no personal best" }}.</template
    >
  </ConfirmDialog>
</template>
