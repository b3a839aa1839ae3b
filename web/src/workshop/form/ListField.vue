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

/** The entry whose kind is being chosen from the menu. It is past the end for a new one. */
const choosing = ref<number>();
const noun = computed(() =>
  field.entry.control === "union" ? "effect" : (wordsFor(words.nouns, place) ?? "entry"),
);
const adding = computed(() => `Add ${/^[aeiou]/.test(noun.value) ? "an" : "a"} ${noun.value}`);
/** Lists end one above another, so an inner list's button names what it belongs to. */
const owner = computed(() => {
  const last = place.path.at(-1);
  if (typeof last === "number") return ` to ${wordsFor(words.nouns, place)} ${last + 1}`;
  const kind = models.fieldsOf(place.model).get("do");
  return kind?.control === "fixed" ? ` to ${kindTitle(words, kind.word)}` : "";
});
/** A list of one length, such as a triad's three sites, is only a row of fields. */
const isFixed = computed(() => field.fewest === field.most);

const entries = computed(() =>
  value.map((entry, at) => {
    const inner = field.entry;
    const kind = inner.control === "union" ? String((entry as Values)[inner.key]) : "";
    const model =
      inner.control === "union" ? inner.models[kind] : inner.control === "object" ? inner.model : "";
    const title = kind ? kindTitle(words, kind) : `${capitalised(noun.value)} ${at + 1}`;
    return { entry, model, title, path: [...place.path, at] };
  }),
);

const set = (at: number, entry: unknown, typedIn?: string) =>
  emit("change", withValue(value, [at], entry), typedIn);
const raise = (at: number) => emit("change", value.toSpliced(at - 1, 2, value[at], value[at - 1]));

function add(): void {
  if (field.entry.control === "union") choosing.value = value.length;
  else set(value.length, models.blank(field.entry, words.starters));
}

function choose(at: number, model: string): void {
  choosing.value = undefined;
  if (model !== entries.value[at]?.model) set(at, models.blank({ control: "object", model }, words.starters));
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
      <fieldset
        v-for="({ entry, model, title, path }, at) in entries"
        :key="`${at} ${model}`"
        class="entry"
        :aria-label="title"
      >
        <div class="top">
          <button
            v-if="field.entry.control === 'union'"
            type="button"
            class="button bare kind"
            :aria-label="`${title}: change this ${noun}`"
            @click="choosing = at"
          >
            {{ title }}<AppIcon name="swap" />
          </button>
          <strong v-else>{{ title }}</strong>
          <IconButton
            v-if="at"
            class="bare up"
            icon="back"
            :label="`Move this ${noun} up`"
            data-once
            @click="raise(at)"
          />
          <IconButton
            class="bare"
            icon="close"
            :label="`Remove this ${noun}`"
            data-once
            @click="set(at, undefined)"
          />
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
      </fieldset>
      <button v-if="value.length < field.most" type="button" class="button add" data-once @click="add">
        <AppIcon name="plus" />{{ adding + owner }}
      </button>
    </div>
    <KindMenu
      v-if="choosing !== undefined && field.entry.control === 'union'"
      :title="choosing < value.length ? `Change this ${noun}` : adding"
      :models="field.entry.models"
      @choose="choose(choosing, $event)"
      @close="choosing = undefined"
    />
  </fieldset>
</template>

<style scoped>
.entries {
  gap: 8px;
}

.entry {
  min-width: 0;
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

.top > .kind {
  padding: 0 0.4em;
  margin: 0 auto 0 -0.4em;
  font-weight: 600;
  color: var(--text);
}

.kind > svg {
  width: 16px;
  color: var(--quiet);
}

.up :deep(svg) {
  rotate: 90deg;
}

.add {
  justify-self: start;
  padding: 0 0.9em 0 0.6em;
  white-space: normal;
  background: none;
  border-style: dashed;
}
</style>
