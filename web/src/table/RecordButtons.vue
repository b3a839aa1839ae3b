<!-- The buttons that replay a finished game and download its record. -->
<script setup lang="ts">
import type { TableState } from "../backend/wire";
import AppIcon from "../ui/AppIcon.vue";
import { downloadRecord } from "./record";

defineProps<{ id: string; state: TableState }>();
/** The parent runs the download, since it knows where to show a failure. */
defineEmits<{ download: [job: () => Promise<void>] }>();
</script>

<template>
  <RouterLink class="button" :to="`/replay/${id}`"><AppIcon name="play" />Replay</RouterLink>
  <button
    v-if="state.seat !== null"
    type="button"
    class="button"
    @click="$emit('download', () => downloadRecord(id, state.game))"
  >
    <AppIcon name="download" />Record
  </button>
</template>
