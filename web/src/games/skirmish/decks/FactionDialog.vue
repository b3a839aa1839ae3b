<!-- Asks for a faction, and shows its general and power before the player confirms. -->
<script setup lang="ts">
import { ref } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import type { Catalogue } from "../catalogue";
import FactionSummary from "../FactionSummary.vue";
import FactionChoices from "./FactionChoices.vue";

const { catalogue, current = "" } = defineProps<{
  catalogue: Catalogue;
  title: string;
  action: string;
  current?: string;
}>();
const emit = defineEmits<{ pick: [faction: string]; close: [] }>();

const faction = ref((catalogue.factions[current] ?? catalogue.all.factions[0]).id);

function pick(): void {
  emit("pick", faction.value);
  emit("close");
}
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <form @submit.prevent="pick">
      <FactionChoices v-model="faction" :catalogue="catalogue" />
      <FactionSummary :faction="catalogue.factions[faction]" :catalogue="catalogue" />
      <button type="submit" class="button primary">{{ action }}</button>
    </form>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}
</style>
