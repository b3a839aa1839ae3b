<script setup lang="ts">
import AppDialog from "../../../ui/AppDialog.vue";
import DemonwebRules from "../DemonwebRules.vue";
import { useGame } from "./game";

defineEmits<{ tips: [] }>();
const { watching } = useGame();
</script>

<template>
  <AppDialog title="How to play" wide>
    <!-- biome-ignore lint/a11y/noAutofocus: the dialog would otherwise open scrolled to its first button -->
    <div tabindex="-1" autofocus><DemonwebRules /></div>
    <button v-if="!watching" type="button" class="button" @click="$emit('tips')">
      Show the first-game tips again
    </button>
  </AppDialog>
</template>

<style scoped>
div {
  outline: none;
  /* Taking the focus scrolls to it, and the title should stay in sight. */
  scroll-margin-top: 120px;
}
</style>
