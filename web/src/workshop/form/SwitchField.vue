<script setup lang="ts">
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";

defineProps<FieldProps<FieldOf<"switch">, boolean>>();
defineEmits<FieldEvents<boolean>>();
</script>

<template>
  <label class="switch">
    <input type="checkbox" :checked="value" :aria-invalid="invalid" @change="$emit('change', !value)">{{
      label
    }}
  </label>
</template>
