<script setup lang="ts">
import { computed } from "vue";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";
import { isListed } from "./words";

const { place, value } = defineProps<FieldProps<FieldOf<"text">, string>>();
const emit = defineEmits<FieldEvents<string>>();
const isLong = isListed(useWorkshop().words.long, place);

// With v-model, Vue leaves the field alone while an input method is composing a word.
const text = computed({ get: () => value ?? "", set: (typed) => emit("change", typed, place.path.join()) });
</script>

<template>
  <label v-if="isLong" class="field whole-row">
    {{ label }}
    <textarea v-model="text" rows="2" :maxlength="field.longest" :aria-invalid="invalid" />
  </label>
  <label v-else class="field short">
    {{ label }}
    <input v-model="text" autocomplete="off" :maxlength="field.longest" :aria-invalid="invalid">
  </label>
</template>

<style scoped>
.short {
  flex: 1 1 9em;
}

textarea {
  resize: vertical;
}
</style>
