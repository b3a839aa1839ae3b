<script setup lang="ts">
import MessagePage from "../common/MessagePage.vue";
import { record } from "./records";

defineProps<{ id?: string }>();
</script>

<template>
  <MessagePage title="Replay" :detail="id ?? record?.name" />
</template>
