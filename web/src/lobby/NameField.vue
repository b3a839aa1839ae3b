<script setup lang="ts">
import { VISIBLE } from "./name";

const { label = "Your name" } = defineProps<{ label?: string }>();
const name = defineModel<string>({ required: true });
</script>

<template>
  <label class="field">
    {{ label }}
    <input
      v-model="name"
      required
      maxlength="24"
      :pattern="`.*${VISIBLE}.*`"
      title="1 to 24 visible characters"
      autocomplete="nickname"
      spellcheck="false"
    >
  </label>
</template>
