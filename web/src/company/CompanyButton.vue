<script setup lang="ts">
import IconButton from "../common/IconButton.vue";
import { useLiveTable } from "./live";

const table = useLiveTable();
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
