<!-- A finished game's replay, and for a seat its record. -->
<script setup lang="ts">
import type { TableState } from "../backend/wire";
import AppIcon from "../ui/AppIcon.vue";
import { downloadRecord } from "./record";

defineProps<{ id: string; state: TableState }>();
/** The parent runs it, since it knows where a failure can be seen. */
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
