<!-- Where to go when a game is over. -->
<script setup lang="ts">
import AppIcon from "../common/AppIcon.vue";
import { report } from "../common/notices";
import { useLiveTable } from "../company/live";
import type { TableState } from "../wire";
import { downloadRecord } from "./record";

defineProps<{ id: string; state: TableState }>();
const table = useLiveTable();
</script>

<template>
  <div v-if="table" class="buttons">
    <RouterLink class="button primary" :to="`/new/${state.game}`">New game</RouterLink>
    <RouterLink class="button" to="/">Hall</RouterLink>
    <RouterLink class="button" :to="`/replay/${id}`"><AppIcon name="play" />Replay</RouterLink>
    <button
      v-if="state.seat !== null"
      type="button"
      class="button"
      @click="downloadRecord(id, state.game).catch(report)"
    >
      <AppIcon name="download" />Record
    </button>
  </div>
</template>
