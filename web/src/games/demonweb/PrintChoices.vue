<!-- Chooses any of a pack's half-decks or tiles for printing. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import type { Printable } from "../../backend/wire";

const { things } = defineProps<{ title: string; things: Printable[] }>();
const chosen = defineModel<string[]>({ required: true });

const hasAll = computed({
  get: () => chosen.value.length === things.length,
  set(all) {
    chosen.value = all ? things.map(({ id }) => id) : [];
  },
});
const hasSome = computed(() => !hasAll.value && chosen.value.length > 0);
const isOpen = ref(hasSome.value);
</script>

<template>
  <fieldset v-if="things.length" :aria-label="title">
    <div class="head">
      <label class="switch">
        <input v-model="hasAll" type="checkbox" :indeterminate="hasSome">All {{ title.toLowerCase() }}
      </label>
      <button type="button" class="link" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <span class="unseen">Choose {{ title.toLowerCase() }}: </span>{{ chosen.length }} of
        {{ things.length }}
      </button>
    </div>
    <div v-if="isOpen" class="things">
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

.head {
  display: grid;
  grid-template-columns: 1fr auto;
  min-height: 44px;
  padding-left: 12px;
}

.link {
  position: relative;
  padding: 0 12px;
}

.things {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(150px, 100%), 1fr));
  column-gap: 8px;
  max-height: 170px;
  padding: 4px 12px;
  overflow-y: auto;
  font-size: 0.92rem;
  border-top: 1px solid var(--line);
}

.things span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
