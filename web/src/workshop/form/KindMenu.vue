<!-- The menu of effects. One that the game has no words for is still offered, in the schema's words. -->
<script setup lang="ts">
import AppDialog from "../../ui/AppDialog.vue";
import { useWorkshop } from "../workshop";
import { spaced } from "./words";

const props = defineProps<{ title: string; models: Record<string, string> }>();
defineEmits<{ choose: [model: string]; close: [] }>();
const { words, models: schema } = useWorkshop();

const others = Object.entries(props.models)
  .filter(([kind]) => !Object.values(words.menu).some((kinds) => kind in kinds))
  .map(([kind, model]) => [kind, [spaced(kind), schema.about(model) ?? ""]]);
const groups: typeof words.menu = {
  ...words.menu,
  ...(others.length > 0 && { Other: Object.fromEntries(others) }),
};
</script>

<template>
  <AppDialog :title="title" wide @close="$emit('close')">
    <section v-for="(kinds, heading) in groups" :key="heading">
      <h3>{{ heading }}</h3>
      <div class="kinds">
        <button
          v-for="([ name, about ], kind) in kinds"
          :key="kind"
          type="button"
          class="button"
          @click="$emit('choose', models[kind])"
        >
          {{ name }} <small class="quiet">{{ about }}</small>
        </button>
      </div>
    </section>
  </AppDialog>
</template>

<style scoped>
h3 {
  margin-bottom: 6px;
  font-size: 1rem;
}

.kinds {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12em, 1fr));
  gap: 6px;
}

.kinds .button {
  flex-direction: column;
  gap: 0;
  align-items: start;
  justify-content: start;
  padding: 7px 10px;
  line-height: 1.25;
  text-align: left;
  white-space: normal;
}

small {
  font-weight: 400;
}
</style>
