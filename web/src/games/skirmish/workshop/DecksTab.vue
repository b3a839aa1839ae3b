<script setup lang="ts">
import { count } from "../../../ui/text";
import ObjectFields from "../../../workshop/form/ObjectFields.vue";
import type { Path, Values } from "../../../workshop/values";
import { sizeOf } from "../catalogue";
import OwnParts from "./OwnParts.vue";
import { type Deck, shippedPack, unusedId, useSkirmishWorkshop } from "./pack";

const { pack, start, edit, show } = useSkirmishWorkshop();

const detail = (deck: Deck) => count(sizeOf(deck.cards), "card");

function add(deck: Deck): void {
  const { decks } = pack.value;
  edit(["decks", decks.length], { ...deck, id: unusedId("deck", decks) });
  show("decks", decks.length);
}

function addNew(): void {
  const [{ faction, cards }] = shippedPack(start).decks;
  add({ id: "", name: "New deck", faction, cards });
}

/** A deck that changes its faction starts again from that faction's first deck. */
function change(path: Path, before: Deck, changed: Values, typedIn?: string): void {
  const decks = [...shippedPack(start).decks, ...pack.value.decks];
  const starter =
    changed.faction !== before.faction && decks.find(({ faction }) => faction === changed.faction);
  edit(path, starter ? { ...changed, cards: starter.cards } : changed, typedIn);
}
</script>

<template>
  <OwnParts
    of="decks"
    :detail="detail"
    @add="addNew"
    @copy="add"
    @remove="edit(['decks', $event], undefined)"
  >
    <template #default="{ part, index, path }">
      <ObjectFields
        :key="index"
        model="Deck"
        :path="path"
        :value="part"
        :only="['name', 'faction', 'about', 'cards']"
        @change="(changed, typedIn) => change(path, part, changed, typedIn)"
      />
    </template>
    <template #empty
      >A deck in the pack is offered to everybody who plays with it, and bots can report on it.</template
    >
  </OwnParts>
</template>
