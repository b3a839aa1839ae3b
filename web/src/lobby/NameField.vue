<script setup lang="ts">
import { VISIBLE_CHARACTER } from "./playerName";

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
      :pattern="`.*${VISIBLE_CHARACTER}.*`"
      title="1 to 24 visible characters"
      autocomplete="nickname"
      spellcheck="false"
    >
  </label>
</template>
