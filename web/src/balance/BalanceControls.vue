<script setup lang="ts">
import { computed } from "vue";
import type { BalanceChoices } from "../backend/wire";
import { list } from "../ui/text";
import type { Picks } from "./choices";

const props = defineProps<{ offered: BalanceChoices; demonweb: boolean }>();
const picks = defineModel<Picks>({ required: true });

const GAMES = [20, 50, 100, 200, 500, 1000];
const BOTS = { easy: "Easy (quick)", normal: "Normal" };

const ownTiles = computed(() => props.offered.maps.find((it) => it.name === picks.value.map)?.tiles ?? []);
</script>

<template>
  <fieldset class="decks">
    <legend>{{ demonweb ? "Half-decks" : "Decks" }}</legend>
    <div>
      <label v-for="deck in offered.decks" :key="deck.id" class="switch">
        <input v-model="picks.decks" type="checkbox" :value="deck.id"><span>{{ deck.name }}</span>
      </label>
    </div>
  </fieldset>
  <div class="fields">
    <label v-if="demonweb" class="field map">
      Map and players
      <select v-model="picks.map">
        <option v-for="map in offered.maps" :key="map.name" :value="map.name">{{ map.name }}</option>
      </select>
    </label>
    <label class="field">
      Bots
      <select v-model="picks.bot">
        <option v-for="(title, level) in BOTS" :key="level" :value="level">{{ title }}</option>
      </select>
    </label>
    <label class="field">
      Games
      <select v-model="picks.games">
        <option v-for="games in GAMES" :key="games" :value="games">{{ games }}</option>
      </select>
    </label>
  </div>
  <p v-if="ownTiles.length" class="quiet">
    Each map gets {{ ownTiles.length > 1 ? `one of your ${ownTiles.length} tiles` : "your tile" }}, if it can
    be joined up.
  </p>
  <p v-if="offered.unplaced.length" class="quiet">
    No layout can draw {{ list(offered.unplaced) }}. Add a tile to a slot’s pool to have it measured.
  </p>
  <label v-if="demonweb" class="switch">
    <input v-model="picks.seatsOnly" type="checkbox">Measure only the seats
  </label>
</template>

<style scoped>
.decks {
  min-width: 0;
  padding: 0;
  border: 0;
}

.decks legend {
  padding: 0;
  font-size: 0.9rem;
  color: var(--quiet);
}

.decks > div {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(8.5rem, 45%), 1fr));
  column-gap: 10px;
  max-height: 290px;
  padding-left: 4px;
  margin-left: -4px;
  overflow-y: auto;
}

.switch {
  min-height: 44px;
  line-height: 1.2;
}

.switch input {
  flex: none;
}

.switch span,
p {
  overflow-wrap: anywhere;
}

.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}

.field {
  flex: 1 1 7rem;
}

.map {
  flex: 2 1 14rem;
}
</style>
