<!-- For screen readers: everything that has happened since this player's last decision. -->
<script setup lang="ts">
import { useSpokenMessages } from "./screenReader";
import type { TableSource } from "./source";

const { source } = defineProps<{ source: TableSource }>();
const messages = useSpokenMessages(source);
</script>

<template>
  <p class="unseen" aria-live="polite" aria-relevant="additions" data-spoken>
    <span v-for="{ key, text } in messages" :key="key">{{ `${text} ` }}</span>
  </p>
</template>
