<script setup lang="ts">
import AppIcon from "../../ui/AppIcon.vue";
import { count } from "../../ui/text";
import { type CheckedPack, choosePack } from "./packs";

defineProps<{ pack: CheckedPack }>();
defineEmits<{ ours: []; warnings: [] }>();
</script>

<template>
  <button type="button" class="button" @click="choosePack">Load your pack</button>
  <button v-if="pack.file" type="button" class="button" @click="$emit('ours')">Use ours</button>
  <button v-if="pack.report.warnings.length" type="button" class="button" @click="$emit('warnings')">
    <AppIcon name="warning" />{{ count(pack.report.warnings.length, "warning") }}
  </button>
</template>
