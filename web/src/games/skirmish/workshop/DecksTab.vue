<script setup lang="ts">
import { count } from "../../../ui/text";
import ObjectFields from "../../../workshop/form/ObjectFields.vue";
import type { Path, Values } from "../../../workshop/values";
import { sizeOf } from "../catalogue";
import OwnParts from "./OwnParts.vue";
import { type Deck, shippedPack, suitsDeck, unusedId, useSkirmishWorkshop, withShipped } from "./pack";

const { pack, start, edit, show } = useSkirmishWorkshop();

const MOST_OWN_CARDS = 5;

const detail = (deck: Deck) => count(sizeOf(deck.cards), "card");

function add(deck: Deck): void {
  const { decks } = pack.value;
  edit(["decks", decks.length], { ...deck, id: unusedId("deck", decks) });
  show("decks", decks.length);
}

/** A full deck for the faction. It has those of the wanted cards that suit it, and then its first deck's. */
function filled(faction: string, wanted: [string, number][]): Deck["cards"] {
  const suitable = withShipped(pack.value, start, "cards").filter((card) => suitsDeck(card, faction));
  const starter = [...shippedPack(start).decks, ...pack.value.decks].find((deck) => deck.faction === faction);
  const cards = new Map<string, number>();
  let room = start.deckSize;
  for (const [id, copies] of [...wanted, ...Object.entries(starter?.cards ?? {})]) {
    if (!room || cards.has(id) || !suitable.some((card) => card.id === id)) continue;
    cards.set(id, Math.min(copies, room));
    room -= Math.min(copies, room);
  }
  return Object.fromEntries(cards);
}

/** A new deck has the draft's newest cards. */
function addNew(): void {
  const newest = pack.value.cards.slice(-MOST_OWN_CARDS).reverse();
  const faction = newest.find((card) => card.faction)?.faction ?? shippedPack(start).factions[0].id;
  add({
    id: "",
    name: "New deck",
    faction,
    cards: filled(
      faction,
      newest.map(({ id }) => [id, start.mostCopies]),
    ),
  });
}

function change(path: Path, before: Deck, changed: Values, typedIn?: string): void {
  if (changed.faction === before.faction) edit(path, changed, typedIn);
  else edit(path, { ...changed, cards: filled(String(changed.faction), Object.entries(before.cards)) });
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
