<!-- One of a field's words, or one of the things in the pack that it can name. -->
<script setup lang="ts">
import { computed } from "vue";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { Field } from "./models";
import { type Choice, titleOf } from "./words";

const { field, place, value } = defineProps<FieldProps<Field, string>>();
const emit = defineEmits<FieldEvents<string>>();
const { words } = useWorkshop();

const choices = computed((): Choice[] => {
  const offered =
    words.choices(place) ??
    (field.control === "choice" ? field.words : []).map((word) => ({
      value: word,
      title: titleOf(words, place, word),
    }));
  const none =
    field.optional || field.fallback === "" ? [{ value: "", title: titleOf(words, place, "unset") }] : [];
  const all = [...none, ...offered];
  // An opened file may name something that is not on offer, and the value must stay in sight.
  return all.some((choice) => choice.value === chosen.value)
    ? all
    : [{ value: chosen.value, title: chosen.value || "Choose…" }, ...all];
});

const chosen = computed({ get: () => value ?? "", set: (word) => emit("change", word || undefined) });
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select v-model="chosen" :aria-label="label" :aria-invalid="invalid">
      <option v-for="{ value: word, title } in choices" :key="word" :value="word">{{ title }}</option>
    </select>
  </label>
</template>

<style scoped>
select {
  max-width: 22em;
}
</style>
