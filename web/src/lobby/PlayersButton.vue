<script setup lang="ts">
import IconButton from "../ui/IconButton.vue";
import { useLiveTableIfAny } from "./liveTable";

const table = useLiveTableIfAny();
</script>

<template>
  <IconButton
    v-if="table"
    class="bare"
    icon="people"
    label="Players and links"
    @click="table.panelOpen.value = true"
  />
</template>
