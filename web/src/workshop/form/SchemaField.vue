<!-- One field of a form, with its note and its faults. The schema decides which control it is. -->
<script setup lang="ts">
import { type Component, computed } from "vue";
import FindingNotes from "../FindingNotes.vue";
import { useWorkshop } from "../workshop";
import ChoiceField from "./ChoiceField.vue";
import ChoicesField from "./ChoicesField.vue";
import CountsField from "./CountsField.vue";
import type { FieldEvents, FieldProps } from "./fields";
import GroupField from "./GroupField.vue";
import ListField from "./ListField.vue";
import NumberField from "./NumberField.vue";
import PictureField from "./PictureField.vue";
import SwitchField from "./SwitchField.vue";
import TextField from "./TextField.vue";
import { wordsFor } from "./words";

const props = defineProps<FieldProps>();
const emit = defineEmits<FieldEvents>();
const { words, findings } = useWorkshop();

const control = computed((): Component => {
  const { field, place } = props;
  if (field.control === "list") return field.entry.control === "choice" ? ChoicesField : ListField;
  if (field.control === "map") return CountsField;
  if (field.control === "object") return GroupField;
  if (field.control === "choice" || words.choices(place)) return ChoiceField;
  if (field.control === "number") return NumberField;
  if (field.control === "picture") return PictureField;
  return field.control === "switch" ? SwitchField : TextField;
});

const holdsFields = computed(() => control.value === ListField || control.value === GroupField);
const own = computed(() => {
  const found = holdsFields.value ? [] : findings.value.within(props.place.path);
  // Python calls a menu with no choice an empty name.
  return control.value === ChoiceField && props.value === ""
    ? found.map((it) => ({ ...it, cause: "choose one" }))
    : found;
});
const note = computed(() => wordsFor(words.notes, props.place));
const forward = (value: unknown, typedIn?: string) => emit("change", value, typedIn);
</script>

<template>
  <component
    :is="control"
    v-bind="props"
    :invalid="own[0]?.level === 'fault'"
    :title="holdsFields ? undefined : field.about?.replaceAll('`', '')"
    @change="forward"
  />
  <p v-if="note" class="hint whole-row">{{ note }}</p>
  <FindingNotes :findings="own" />
</template>

<style scoped>
.hint {
  margin-top: -6px;
}
</style>
