<!-- A list whose entries are added, ordered and removed, such as a card's effects. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import AppIcon from "../../ui/AppIcon.vue";
import IconButton from "../../ui/IconButton.vue";
import { capitalised } from "../../ui/text";
import FindingNotes from "../FindingNotes.vue";
import { type Values, withValue } from "../values";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import KindMenu from "./KindMenu.vue";
import type { FieldOf } from "./models";
import ObjectFields from "./ObjectFields.vue";
import SchemaField from "./SchemaField.vue";
import { kindTitle, wordsFor } from "./words";

const { field, place, value = [] } = defineProps<FieldProps<FieldOf<"list">, unknown[]>>();
const emit = defineEmits<FieldEvents<unknown[]>>();
const { models, words, findings } = useWorkshop();

const isChoosing = ref(false);
const noun = computed(() => (field.entry.control === "union" ? "effect" : (wordsFor(words.nouns, place) ?? "entry")));
const adding = computed(() => `Add ${/^[aeiou]/.test(noun.value) ? "an" : "a"} ${noun.value}`);
/** A list of one length, such as a triad's three sites, is only a row of fields. */
const isFixed = computed(() => field.fewest === field.most);

const entries = computed(() =>
  value.map((entry, at) => {
    const inner = field.entry;
    const kind = inner.control === "union" ? String((entry as Values)[inner.key]) : "";
    const model = inner.control === "union" ? inner.models[kind] : inner.control === "object" ? inner.model : "";
    const title = kind ? kindTitle(words, kind) : `${capitalised(noun.value)} ${at + 1}`;
    return { entry, model, title, path: [...place.path, at] };
  }),
);

const set = (at: number, entry: unknown, typedIn?: string) => emit("change", withValue(value, [at], entry), typedIn);
const raise = (at: number) => emit("change", value.toSpliced(at - 1, 2, value[at], value[at - 1]));

function add(model?: string): void {
  isChoosing.value = field.entry.control === "union" && !model;
  if (!isChoosing.value)
    set(value.length, models.blank(model ? { control: "object", model } : field.entry, words.starters));
}
</script>

<template>
  <fieldset class="whole-row">
    <legend v-if="label">{{ label }}</legend>
    <div v-if="isFixed" class="fields">
      <SchemaField
        v-for="({ entry, title, path }, at) in entries"
        :key="at"
        :field="field.entry"
        :place="{ ...place, path }"
        :label="title"
        :value="entry"
        @change="(changed, typedIn) => set(at, changed ?? '', typedIn)"
      />
    </div>
    <div v-else class="stack entries">
      <FindingNotes :findings="findings.at(place.path)" />
      <div v-for="({ entry, model, title, path }, at) in entries" :key="`${at} ${model}`" class="entry" role="group" :aria-label="title">
        <div class="top">
          <strong>{{ title }}</strong>
          <IconButton v-if="at" class="bare up" icon="back" :label="`Move this ${noun} up`" data-once @click="raise(at)" />
          <IconButton class="bare" icon="close" :label="`Remove this ${noun}`" data-once @click="set(at, undefined)" />
        </div>
        <ObjectFields
          v-if="model"
          :model="model"
          :path="path"
          :value="entry as object"
          @change="(changed, typedIn) => set(at, changed, typedIn)"
        />
        <SchemaField
          v-else
          :field="field.entry"
          :place="{ ...place, path }"
          label=""
          :value="entry"
          @change="(changed, typedIn) => set(at, changed, typedIn)"
        />
      </div>
      <button v-if="value.length < field.most" type="button" class="button add" data-once @click="add()">
        <AppIcon name="plus" />{{ adding }}
      </button>
    </div>
    <KindMenu
      v-if="isChoosing && field.entry.control === 'union'"
      :title="adding"
      :models="field.entry.models"
      @choose="add"
      @close="isChoosing = false"
    />
  </fieldset>
</template>

<style scoped>
.entries {
  gap: 8px;
}

.entry {
  padding: 0 clamp(6px, 1.2vw, 12px) 10px;
  background: rgb(255 255 255 / 0.035);
  border: 1px solid var(--line);
  border-radius: 12px;
}

.top {
  display: flex;
  align-items: center;
  margin-right: -6px;
}

.top strong {
  flex: 1;
  font-weight: 600;
}

.up :deep(svg) {
  rotate: 90deg;
}

.add {
  justify-self: start;
  padding: 0 0.9em 0 0.6em;
  background: none;
  border-style: dashed;
}
</style>
