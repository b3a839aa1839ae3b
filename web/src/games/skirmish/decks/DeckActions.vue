<!-- Plays or shares a deck, once it has a code. `choice` is what the set-up form is given in the code's place. -->
<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import AppIcon from "../../../ui/AppIcon.vue";
import { chooseDeck } from "../setup/choices";
import { bringToTable, SETUP, waitingTable } from "./routes";
import ShareDialog from "./ShareDialog.vue";

const { code, choice, saved } = defineProps<{
  name: string;
  code: string | null;
  choice?: string;
  saved?: string;
}>();

const router = useRouter();
const table = waitingTable();
const sharing = ref(false);

function play(): void {
  const deck = choice ?? code ?? "";
  if (table) bringToTable(deck);
  else chooseDeck(deck, saved);
  router.push(table ?? SETUP);
}
</script>

<template>
  <div class="buttons">
    <RouterLink v-if="table && !code" class="button" :to="table">Back to the table</RouterLink>
    <button v-else type="button" class="button primary" :disabled="!code" @click="play">
      <AppIcon name="play" />Play with it
    </button>
    <button type="button" class="button" :disabled="!code" @click="sharing = true">
      <AppIcon name="link" />Share
    </button>
    <slot />
    <ShareDialog v-if="sharing && code" :name="name" :code="code" @close="sharing = false" />
  </div>
</template>

<style scoped>
.buttons > :deep(.button) {
  flex: auto;
  padding: 0 0.7em;
}
</style>
