<!-- A deck's cards as rows, each with buttons for fewer and more. -->
<script setup lang="ts">
import { computed } from "vue";
import type { SkirmishCard } from "../../../backend/wire";
import IconButton from "../../../ui/IconButton.vue";
import { type Catalogue, entriesOf } from "../catalogue";
import { pictureUrlOf } from "../pictures";
import StatBadge from "../StatBadge.vue";
import { tintOf } from "../tints";
import type { Deck } from "./codes";
import { foreignCards, missingCards } from "./savedDecks";

const { catalogue, deck } = defineProps<{ catalogue: Catalogue; deck: Deck }>();
const emit = defineEmits<{ change: [card: string, by: number]; explain: [card: SkirmishCard] }>();

const foreign = computed(() => foreignCards(catalogue, deck));
</script>

<template>
  <ul aria-label="Cards of the deck">
    <li v-for="id in missingCards(catalogue, deck)" :key="id">
      <span class="card">{{ id }} <small>not loaded</small></span>
      <IconButton class="bare" icon="minus" :label="`One fewer ${id}`" @click="emit('change', id, -1)" />
      <b>{{ deck.cards[id] }}</b>
    </li>
    <li
      v-for="{ card, copies } in entriesOf(catalogue, deck.cards)"
      :key="card.id"
      :style="{ '--tint': tintOf(card.faction) }"
    >
      <button type="button" class="card" :title="card.text" @click="emit('explain', card)">
        <StatBadge kind="mana" :value="card.cost" />
        <img :src="pictureUrlOf(card.picture)" alt="">
        <span>{{ card.name }} <small v-if="foreign.includes(card.id)">another faction’s</small></span>
      </button>
      <IconButton
        class="bare"
        icon="minus"
        :label="`One fewer ${card.name}`"
        @click="emit('change', card.id, -1)"
      />
      <b>{{ copies }}</b>
      <IconButton
        class="bare"
        icon="plus"
        :label="`One more ${card.name}`"
        :aria-disabled="copies >= catalogue.all.mostCopies"
        @click="emit('change', card.id, 1)"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  --row: 32px;
  display: grid;
  gap: 3px;
  align-content: start;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) var(--row) 1em var(--row);
  align-items: center;
  font-size: 0.92rem;
  background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--tint, var(--danger)) 26%, transparent),
      transparent 70%
    )
    var(--ground);
  border-radius: 9px;
  animation: fade-in 0.25s;
}

.card {
  display: flex;
  gap: 4px;
  align-items: center;
  min-height: var(--row);
  padding: 0 0 0 5px;
  line-height: 1.1;
  text-align: left;
  overflow-wrap: anywhere;
  background: none;
  border: 0;
}

button.card {
  cursor: pointer;
}

img {
  width: var(--row);
  height: var(--row);
}

small {
  display: block;
  font-size: 0.78rem;
  color: var(--danger);
}

li > b {
  color: var(--accent);
  text-align: center;
}

li > .button.bare {
  min-width: 0;
  min-height: var(--row);
  padding: 0;
}

[aria-disabled="true"] {
  cursor: default;
  opacity: 0.3;
}

@media (pointer: coarse) {
  ul {
    --row: 44px;
  }
}
</style>
