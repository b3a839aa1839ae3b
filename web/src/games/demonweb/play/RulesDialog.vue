<script setup lang="ts">
import AppDialog from "../../../ui/AppDialog.vue";
import DemonwebRules from "../DemonwebRules.vue";
import { useDemonwebTable } from "./table";

defineEmits<{ tips: [] }>();
const { watching, exercise } = useDemonwebTable();
</script>

<template>
  <AppDialog title="How to play" wide>
    <!-- biome-ignore lint/a11y/noAutofocus: the dialog would otherwise open scrolled to its first button -->
    <div tabindex="-1" autofocus><DemonwebRules /></div>
    <button v-if="!watching && !exercise" type="button" class="button" @click="$emit('tips')">
      Show the first-game tips again
    </button>
  </AppDialog>
</template>

<style scoped>
div {
  outline: none;
  /* The browser scrolls to the focused element, and this margin keeps the title in sight. */
  scroll-margin-top: 120px;
}
</style>
