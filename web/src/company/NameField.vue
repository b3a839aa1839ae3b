<script setup lang="ts">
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
      pattern=".*\S.*"
      title="1 to 24 characters"
      autocomplete="nickname"
      spellcheck="false"
    >
  </label>
</template>
