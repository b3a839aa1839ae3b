<script setup lang="ts">
import type { HalfDeckCard } from "../../../backend/wire";
import CardEmblem from "../cards/CardEmblem.vue";

defineProps<{ decks: HalfDeckCard[] }>();
const chosen = defineModel<string[]>({ required: true });

/** Exactly two are chosen, so a new one replaces the one that was chosen first. */
function choose(id: string, event: Event): void {
  (event.target as HTMLInputElement).checked = true;
  chosen.value = [...chosen.value.filter((other) => other !== id), id].slice(-2);
}
</script>

<template>
  <div class="decks">
    <label v-for="{ id, name, about, emblems } in decks" :key="id" class="choice">
      <span class="emblems">
        <CardEmblem
          v-for="({ aspect, shapes }, at) in emblems"
          :key="at"
          :shapes="shapes"
          :data-aspect="aspect ?? ''"
        />
      </span>
      <input type="checkbox" :checked="chosen.includes(id)" @change="choose(id, $event)">
      <b>{{ name }}</b>
      <span class="quiet">{{ about }}</span>
    </label>
  </div>
</template>

<style scoped>
.decks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr));
  gap: 12px;
}

input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  cursor: pointer;
  opacity: 0;
}

label {
  position: relative;
  display: grid;
  gap: 6px;
  align-content: start;
  padding: 14px;
  font-size: 0.92rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
  cursor: pointer;
  background: var(--card);
  border: 2px solid var(--line);
  border-radius: 16px;
}

label:has(:focus-visible) {
  outline: 2px solid var(--text);
  outline-offset: 2px;
}

label:has(:checked) {
  border-color: var(--accent);
}

b {
  font-size: 1.1rem;
  font-weight: 600;
}

.emblems {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 8px;
  margin-bottom: 6px;
  opacity: 0.5;
  transition: opacity 0.2s;
}

label:has(:checked) .emblems {
  opacity: 1;
}
</style>
