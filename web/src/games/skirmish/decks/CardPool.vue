<!-- The cards that a deck may hold, with a search and filters. Picking a card adds a copy. -->
<script setup lang="ts">
import { computed, reactive, useTemplateRef } from "vue";
import type { SkirmishCard } from "../../../backend/wire";
import IconButton from "../../../ui/IconButton.vue";
import { count } from "../../../ui/text";
import CardFace from "../CardFace.vue";
import { type Catalogue, copiesOf } from "../catalogue";
import type { Deck } from "./codes";
import { COSTS, NO_FILTERS, passes, poolOf, termsOf } from "./filters";

const { catalogue, deck } = defineProps<{ catalogue: Catalogue; deck: Deck }>();
const emit = defineEmits<{ change: [card: string, by: number]; explain: [card: SkirmishCard] }>();

const filters = reactive({ ...NO_FILTERS });
const search = useTemplateRef("search");
const pool = computed(() => poolOf(catalogue, deck.faction));
const shown = computed(() => pool.value.filter((card) => passes(card, filters)));
const isFiltered = computed(() => Object.values(filters).some(Boolean));
const terms = computed(() =>
  [...new Set([...pool.value.flatMap(termsOf), filters.term].filter(Boolean))]
    .map((key) => ({ key, name: catalogue.all.terms[key].name }))
    .sort((a, b) => a.name.localeCompare(b.name)),
);

const held = ({ id }: SkirmishCard) => copiesOf(deck.cards, id);

function addOnlyMatch(): void {
  if (shown.value.length === 1) emit("change", shown.value[0].id, 1);
}

function clear(): void {
  Object.assign(filters, NO_FILTERS);
  search.value?.focus();
}
</script>

<template>
  <section aria-label="Cards">
    <div class="filters">
      <input
        ref="search"
        v-model="filters.search"
        type="search"
        aria-label="Search"
        placeholder="Search names, texts and tribes"
        @keydown.enter="addOnlyMatch"
      >
      <select v-model="filters.source" aria-label="Faction or neutral">
        <option value="">All cards</option>
        <option value="own">{{ catalogue.factions[deck.faction]?.name ?? "Faction" }}</option>
        <option value="neutral">Neutral</option>
      </select>
      <select v-model="filters.type" aria-label="Type">
        <option value="">Any type</option>
        <option value="minion">Minions</option>
        <option value="spell">Spells</option>
        <option value="relic">Relics</option>
      </select>
      <select v-model="filters.cost" aria-label="Cost">
        <option value="">Any cost</option>
        <option v-for="cost in COSTS" :key="cost" :value="cost">{{ cost }} mana</option>
      </select>
      <select v-model="filters.term" aria-label="Keyword">
        <option value="">Any keyword</option>
        <option v-for="{ key, name } in terms" :key="key" :value="key">{{ name }}</option>
      </select>
    </div>
    <p class="quiet found">
      <span role="status">{{
        shown.length ? `${count(shown.length, "card")}. Pick one to add it.` : "No card matches."
      }}</span>
      <button v-if="isFiltered" type="button" class="link" @click="clear">Clear filters</button>
    </p>
    <ul>
      <li v-for="card in shown" :key="card.id" :class="{ held: held(card) }">
        <CardFace :id="`face-${card.id}`" class="card" :card="card" />
        <!-- These buttons are never disabled, so that they keep the keyboard's focus. -->
        <button
          type="button"
          class="add"
          :aria-label="`Add ${card.name}`"
          :aria-describedby="`face-${card.id}`"
          :aria-disabled="held(card) >= catalogue.all.mostCopies"
          @click="emit('change', card.id, 1)"
        />
        <IconButton
          class="bare"
          icon="minus"
          :label="`Remove ${card.name}`"
          :aria-disabled="!held(card)"
          :tabindex="held(card) ? 0 : -1"
          @click="emit('change', card.id, -1)"
        />
        <span class="pips" role="img" :aria-label="`${held(card)} in the deck`">
          <i v-for="n in catalogue.all.mostCopies" :key="n" :class="{ on: n <= held(card) }" />
        </span>
        <IconButton class="bare" icon="help" :label="`Explain ${card.name}`" @click="emit('explain', card)" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: minmax(0, 2fr) repeat(4, minmax(0, 1fr));
  gap: 8px;
}

input {
  height: 44px;
  padding: 0 12px;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 12px;
}

input::placeholder {
  color: var(--quiet);
}

.found {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: 44px;
  font-size: 0.9rem;
}

.link {
  align-self: stretch;
}

ul {
  --card-width: 100%;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10.6em, 1fr));
  gap: 6px 12px;
  padding: 0;
  font-size: 13px;
  list-style: none;
}

li {
  display: grid;
  grid-template: 1fr auto / 44px minmax(0, 1fr) 44px;
}

.card {
  grid-area: 1 / 1 / 2 / -1;
  transition: scale 0.1s;
}

.add {
  position: relative;
  grid-area: 1 / 1 / 2 / -1;
  padding: 0;
  cursor: pointer;
  touch-action: manipulation;
  background: none;
  border: 0;
  border-radius: 0.9em;
  transition: box-shadow 0.15s;
}

.card:has(+ :active) {
  scale: 0.97;
}

.held > .add {
  box-shadow: 0 0 0 2px var(--accent);
}

.bare[aria-disabled="true"] {
  opacity: 0.3;
}

[aria-disabled="true"] {
  cursor: default;
}

.pips {
  display: flex;
  gap: 7px;
  align-items: center;
  justify-content: center;
}

i {
  width: 10px;
  height: 10px;
  border: 1px solid var(--quiet);
  rotate: 45deg;
  transition: background 0.15s;
}

.on {
  background: var(--accent);
  border-color: var(--accent);
}

@media (hover: hover) {
  .add[aria-disabled="false"]:hover {
    background: rgb(255 255 255 / 0.07);
  }
}

@media (max-width: 1180px) {
  .filters {
    grid-template-columns: repeat(auto-fit, minmax(max(130px, 22%), 1fr));
  }

  input {
    grid-column: 1 / -1;
  }
}
</style>
