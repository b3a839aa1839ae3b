<script setup lang="ts">
import { computed } from "vue";
import PieceIcon from "../PieceIcon.vue";
import { useDemonwebTable } from "../play/table";
import { occupantsAt } from "./occupants";

const { at } = defineProps<{ at: string }>();
const table = useDemonwebTable();
const occupants = computed(() => occupantsAt(table, at));
</script>

<template>
  <p>
    <span v-for="[ colour, count ] in occupants.troops" :key="colour"
      ><PieceIcon :colour="colour" /> {{ count }} {{ colour }}</span
    >
    <span v-for="colour in occupants.spies" :key="colour"
      ><PieceIcon :colour="colour" spy /> {{ colour }} spy</span
    >
    <span v-if="occupants.free" class="quiet">{{ occupants.free }} free</span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 10px;
}
</style>
