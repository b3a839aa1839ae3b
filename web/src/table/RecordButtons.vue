<!-- A finished game's replay, and for a seat its record. -->
<script setup lang="ts">
import AppIcon from "../common/AppIcon.vue";
import { report } from "../common/notices";
import type { TableState } from "../wire";
import { downloadRecord } from "./record";

defineProps<{ id: string; state: TableState }>();
</script>

<template>
  <RouterLink class="button" :to="`/replay/${id}`"><AppIcon name="play" />Replay</RouterLink>
  <button
    v-if="state.seat !== null"
    type="button"
    class="button"
    @click="downloadRecord(id, state.game).catch(report)"
  >
    <AppIcon name="download" />Record
  </button>
</template>
