<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";
import { titleOf } from "./words";

const { field, place, value } = defineProps<FieldProps<FieldOf<"number">, number | string>>();
const emit = defineEmits<FieldEvents<number | string>>();
const { words } = useWorkshop();

/** What is in the box, which is empty text while a number is half typed. */
const typed = ref<number | string>("");

function reset(): void {
  typed.value = typeof value === "number" ? value : "";
}

watch(() => value, reset, { immediate: true });

function send(): void {
  if (typed.value !== "") emit("change", typed.value, place.path.join());
  else if (field.optional) emit("change", undefined, place.path.join());
}

const isWord = computed({
  get: () => typeof value === "string",
  set: (on) => emit("change", on ? field.word : field.least),
});
</script>

<template>
  <div class="number">
    <label class="field">
      {{ label }}
      <input
        v-model.number="typed"
        type="number"
        :min="field.least"
        :max="field.most"
        :placeholder="field.optional ? titleOf(words, place, 'unset') : undefined"
        :disabled="isWord"
        :aria-invalid="invalid"
        @input="send"
        @focus="($event.target as HTMLInputElement).select()"
        @blur="reset"
      >
    </label>
    <label v-if="field.word" class="switch"
      ><input v-model="isWord" type="checkbox">{{ titleOf(words, place, field.word) }}</label
    >
  </div>
</template>

<style scoped>
.number {
  display: flex;
  gap: 10px;
  align-items: end;
}

.field input {
  width: 5.2em;
  min-width: 100%;
}
</style>
