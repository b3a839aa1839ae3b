<!-- Faults and warnings, under the thing that has them. -->
<script setup lang="ts">
import { sentence } from "../ui/text";
import type { Finding } from "./findings";
import LevelMark from "./LevelMark.vue";

defineProps<{ findings: Finding[] }>();

const MOST_SHOWN = 6;
</script>

<template>
  <p v-for="({ level, cause }, at) in findings.slice(0, MOST_SHOWN)" :key="at" class="finding" :class="level">
    <LevelMark :level="level" aria-hidden="true" />{{ sentence(cause) }}
  </p>
</template>
