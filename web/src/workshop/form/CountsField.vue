<!-- A number for each of some things in the pack, such as the copies of each card in a deck. -->
<script setup lang="ts">
import { computed } from "vue";
import { entryOf, withValue } from "../values";
import { useWorkshop } from "../workshop";
import type { FieldEvents, FieldProps } from "./fields";
import type { FieldOf } from "./models";
import NumberField from "./NumberField.vue";

const { field, place, value = {} } = defineProps<FieldProps<FieldOf<"map">, Record<string, number>>>();
const emit = defineEmits<FieldEvents<Record<string, number>>>();
const { words } = useWorkshop();

const entry = computed(() => ({ ...(field.entry as FieldOf<"number">), least: 0 }));
const total = computed(() => Object.values(value).reduce((sum, number) => sum + number, 0));

const things = computed(() => {
  const offered = words.choices(place) ?? [];
  const others = Object.keys(value).filter((key) => !offered.some((choice) => choice.value === key));
  return [...others.map((key) => ({ value: key, title: key })), ...offered];
});
</script>

<template>
  <fieldset class="whole-row">
    <legend>{{ label }}: {{ total }}</legend>
    <div class="counts">
      <NumberField
        v-for="{ value: key, title } in things"
        :key="key"
        :class="{ none: !entryOf(value, key) }"
        :field="entry"
        :place="{ ...place, path: [...place.path, key] }"
        :label="title"
        :value="entryOf(value, key) ?? 0"
        @change="(number, typedIn) => emit('change', withValue(value, [key], number || undefined), typedIn)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.counts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15em, 1fr));
  gap: 4px 24px;
}

.counts :deep(.field) {
  flex: 1;
  grid-template-columns: 4.4em minmax(0, 1fr);
  gap: 10px;
  align-items: center;
  overflow-wrap: anywhere;
}

.counts :deep(.field input) {
  order: -1;
  width: 100%;
}

.counts > :not(.none) :deep(.field) {
  color: var(--accent);
}
</style>
