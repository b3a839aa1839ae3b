<!-- Chooses any of a pack's half-decks or tiles for printing. -->
<script setup lang="ts">
import { computed } from "vue";
import type { Printable } from "../../backend/wire";

const { things } = defineProps<{ title: string; things: Printable[] }>();
const chosen = defineModel<string[]>({ required: true });

const hasAll = computed({
  get: () => chosen.value.length === things.length,
  set(all) {
    chosen.value = all ? things.map(({ id }) => id) : [];
  },
});
</script>

<template>
  <fieldset v-if="things.length" :aria-label="title">
    <label class="switch all">
      <input v-model="hasAll" type="checkbox" :indeterminate="!hasAll && chosen.length > 0">
      All {{ title.toLowerCase() }}
      <span class="quiet" aria-hidden="true">{{ chosen.length }} of {{ things.length }}</span>
    </label>
    <div class="things">
      <label v-for="{ id, name } in things" :key="id" class="switch">
        <input v-model="chosen" type="checkbox" :value="id"><span>{{ name }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: 12px;
}

.switch {
  min-height: 36px;
}

input {
  flex: none;
}

.all {
  min-height: 44px;
  padding: 0 12px;
  font-weight: 600;
  border-bottom: 1px solid var(--line);
}

.quiet {
  margin-left: auto;
  font-weight: 400;
}

.things {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(150px, 100%), 1fr));
  column-gap: 8px;
  max-height: 134px;
  padding: 4px 12px;
  overflow-y: auto;
  font-size: 0.92rem;
}

.things span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
