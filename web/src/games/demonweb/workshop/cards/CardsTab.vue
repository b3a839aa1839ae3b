<script setup lang="ts">
import { computed } from "vue";
import PartList from "../../../../workshop/PartList.vue";
import { unusedName } from "../../../../workshop/values";
import { type HalfDeck, useDemonwebWorkshop } from "../pack";
import PileEditor from "./PileEditor.vue";
import { newCard, pilesOf } from "./piles";

const { pack, start, models, draft, edit, show } = useDemonwebWorkshop();

const piles = computed(() => pilesOf(pack.value, models));
const current = computed(() =>
  Math.max(
    0,
    piles.value.findIndex(({ path }) => path.every((step, at) => draft.shown.value[at] === step)),
  ),
);
const names = computed(() => piles.value.flatMap(({ cards }) => cards.map(({ name }) => name)));

function add(deck: Omit<HalfDeck, "id">): void {
  const { halfDecks } = pack.value;
  const id = unusedName(
    (number) => `mine-${number}`,
    halfDecks.map((other) => other.id),
  );
  edit(["halfDecks", halfDecks.length], { ...deck, id });
  show("halfDecks", halfDecks.length);
}

const unusedCardName = () => unusedName((number) => `New card ${number}`, names.value);
const addNew = () =>
  add({ name: "New half-deck", cards: [newCard(unusedCardName(), start.halfDeckSize / 10)] });
</script>

<template>
  <div class="with-list">
    <PartList
      noun="half-deck"
      :parts="piles"
      :current="current"
      :is-full="pack.halfDecks.length >= models.mostOf('Pack', 'halfDecks')"
      @add="addNew"
    />
    <PileEditor
      :key="current"
      :pile="piles[current]"
      :unused-name="unusedCardName"
      @copy="add({ ...$event, name: `${$event.name || $event.id} copy` })"
    />
  </div>
</template>
