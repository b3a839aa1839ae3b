<!-- The form for one object of a pack, made from its model in the schema. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import FindingNotes from "../FindingNotes.vue";
import { entryOf, isSame, type Path, type Values, withValue } from "../values";
import { useWorkshop } from "../workshop";
import type { Field } from "./models";
import SchemaField from "./SchemaField.vue";
import { isListed, spaced, wordsFor } from "./words";

const props = defineProps<{
  model: string;
  path: Path;
  value: object;
  /** The keys to show, in order. By default it is all of them. */
  only?: string[];
  /** The keys to leave out. */
  without?: string[];
}>();
const emit = defineEmits<{ change: [value: Values, typedIn?: string] }>();
const { models, words, findings } = useWorkshop();

const showsAll = ref(false);
// A rare field stays once it has been shown, since it passes through its default while a number is typed.
const revealed = new Set<string>();

const rank = (key: string) => {
  const at = (props.only ?? words.first).indexOf(key);
  return at < 0 ? Number.POSITIVE_INFINITY : at;
};

const rows = computed(() =>
  [...models.fieldsOf(props.model)]
    .filter(
      ([key, field]) =>
        field.control !== "fixed" && (props.only?.includes(key) ?? !props.without?.includes(key)),
    )
    .sort(([a], [b]) => rank(a) - rank(b) || 0)
    .map(([key, field]) => {
      const place = { model: props.model, key, path: [...props.path, key] };
      const given = entryOf(props.value as Values, key);
      const isFaulty = findings.value.levelOf(place.path) !== undefined;
      if (isFaulty || (given !== undefined && !isSame(given, field.fallback))) revealed.add(key);
      const isFolded = isListed(words.rare, place) && !revealed.has(key);
      const label = wordsFor(words.labels, place) ?? spaced(key);
      return { isFolded, bound: { field, place, label, value: given ?? field.fallback } };
    }),
);

/** A value that is its default is left out, which keeps the saved file short. */
function set(key: string, field: Field, value: unknown, typedIn?: string): void {
  const kept = isSame(value, field.fallback) ? undefined : value;
  emit("change", withValue(props.value as Values, [key], kept), typedIn);
}
</script>

<template>
  <div class="fields">
    <FindingNotes v-if="!only" :findings="findings.at(path)" />
    <template v-for="{ isFolded, bound } in rows" :key="bound.place.key">
      <SchemaField
        v-if="showsAll || !isFolded"
        v-bind="bound"
        @change="(value, typedIn) => set(bound.place.key, bound.field, value, typedIn)"
      />
    </template>
    <button
      v-if="rows.some(({ isFolded }) => isFolded)"
      type="button"
      class="button bare"
      :aria-expanded="showsAll"
      @click="showsAll = !showsAll"
    >
      {{ showsAll ? "Fewer" : (words.labels[`${model}.more`] ?? "More…") }}
    </button>
  </div>
</template>
