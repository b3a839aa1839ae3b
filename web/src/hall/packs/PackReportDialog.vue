<script setup lang="ts">
import AppDialog from "../../ui/AppDialog.vue";
import { count } from "../../ui/text";
import type { CheckedPack } from "./packs";

const { pack } = defineProps<{ pack: CheckedPack }>();

const { faults, warnings } = pack.report;
const found = faults.length ? count(faults.length, "fault") : count(warnings.length, "warning");
</script>

<template>
  <AppDialog :title="`${found} in “${pack.file?.name}”`">
    <p v-if="faults.length" class="quiet">Mend these and load it again. Nothing has changed meanwhile.</p>
    <ul>
      <li v-for="(line, i) in faults" :key="i">{{ line }}</li>
      <li v-for="(line, i) in warnings" :key="-1 - i" class="quiet">Warning: {{ line }}</li>
    </ul>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 8px;
  padding-left: 20px;
  overflow-wrap: anywhere;
}
</style>
