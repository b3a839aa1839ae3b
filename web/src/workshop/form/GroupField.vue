<!-- An object within another. One that may be left out has a switch. -->
<script setup lang="ts">
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";
import ObjectFields from "./ObjectFields.vue";

const { field, value } = defineProps<FieldProps<FieldOf<"object">, object>>();
const emit = defineEmits<FieldEvents>();
const { models, words } = useWorkshop();

const toggle = () => emit("change", value ? undefined : models.blank(field, words.starters));
</script>

<template>
  <fieldset :class="{ 'whole-row': field.optional }">
    <legend v-if="field.optional">
      <label class="switch"><input type="checkbox" :checked="!!value" @change="toggle">{{ label }}</label>
    </legend>
    <legend v-else>{{ label }}</legend>
    <ObjectFields
      v-if="value"
      :class="{ inset: field.optional }"
      :model="field.model"
      :path="place.path"
      :value="value"
      @change="(changed, typedIn) => emit('change', changed, typedIn)"
    />
  </fieldset>
</template>

<style scoped>
.inset {
  padding-left: 12px;
  margin-left: 8px;
  border-left: 2px solid var(--line);
}
</style>
