<!-- Any number of a field's words, such as a card's keywords. -->
<script setup lang="ts">
import { computed } from "vue";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";
import { titleOf } from "./words";

const { field, value } = defineProps<FieldProps<FieldOf<"list">, string[]>>();
const emit = defineEmits<FieldEvents<string[]>>();
const { words } = useWorkshop();

const offered = computed(() => (field.entry as FieldOf<"choice">).words);
const chosen = computed({ get: () => value ?? [], set: (list) => emit("change", list) });
</script>

<template>
  <fieldset class="whole-row">
    <legend class="hint">{{ label }}</legend>
    <div class="chips">
      <label v-for="word in offered" :key="word" class="button">
        <input v-model="chosen" type="checkbox" :value="word">{{ titleOf(words, place, word) }}
      </label>
    </div>
  </fieldset>
</template>
