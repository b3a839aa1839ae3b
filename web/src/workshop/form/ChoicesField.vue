<!-- Any number of a field's words, such as a card's keywords. -->
<script setup lang="ts">
import { computed } from "vue";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";
import { titleOf, wordsFor } from "./words";

const { field, place, value } = defineProps<FieldProps<FieldOf<"list">, string[]>>();
const emit = defineEmits<FieldEvents<string[]>>();
const { words } = useWorkshop();

const noteOn = (word: string) => wordsFor(words.notes, place, `.${word}`);
const offered = computed(() => (field.entry as FieldOf<"choice">).words);
const chosen = computed({ get: () => value ?? [], set: (list) => emit("change", list) });
</script>

<template>
  <fieldset class="whole-row">
    <legend class="hint">{{ label }}</legend>
    <div class="chips">
      <label v-for="word in offered" :key="word" class="button" :title="noteOn(word)">
        <input v-model="chosen" type="checkbox" :value="word">{{ titleOf(words, place, word) }}
      </label>
    </div>
    <p v-for="word in chosen.filter(noteOn)" :key="word" class="hint">{{ noteOn(word) }}</p>
  </fieldset>
</template>
