<!-- For screen readers: everything that has happened since this player's last decision. -->
<script setup lang="ts">
import type { TableLink } from "./link";
import { useSpokenLines } from "./speech";

const { connection } = defineProps<{ connection: TableLink }>();
const lines = useSpokenLines(connection);
</script>

<template>
  <p class="unseen" aria-live="polite" aria-relevant="additions" data-spoken>
    <span v-for="{ key, text } in lines" :key="key">{{ `${text} ` }}</span>
  </p>
</template>
