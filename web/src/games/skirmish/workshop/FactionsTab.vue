<script setup lang="ts">
import ObjectFields from "../../../workshop/form/ObjectFields.vue";
import OwnParts from "./OwnParts.vue";
import { shippedPack, unusedId, useSkirmishWorkshop } from "./pack";

const { pack, start, edit, editAll, show } = useSkirmishWorkshop();

const DESIGNS = 10;

/** A faction needs a general and a deck, so it comes with both, and can be played at once. */
function addNew(): void {
  const { factions, cards, decks } = pack.value;
  const [faction, general] = [unusedId("faction", factions), unusedId("general", cards)];
  const shipped = shippedPack(start).cards;
  const neutral = shipped
    .filter((card) => !card.faction && !card.token)
    .sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
  const spread = Array.from(
    { length: DESIGNS },
    (_, at) => neutral[Math.floor((at * neutral.length) / DESIGNS)],
  );
  const { attack, health } = shipped.find(({ type }) => type === "general") ?? {};
  const copies = Object.fromEntries(spread.map(({ id }) => [id, start.deckSize / DESIGNS]));
  editAll([
    [["factions", factions.length], { id: faction, name: "New faction", general }],
    [["cards", cards.length], { id: general, name: "New general", type: "general", faction, attack, health }],
    [["decks", decks.length], { id: unusedId("deck", decks), name: "New starter", faction, cards: copies }],
  ]);
  show("factions", factions.length);
}
</script>

<template>
  <OwnParts
    of="factions"
    :detail="({ id }) => id"
    @add="addNew"
    @remove="edit(['factions', $event], undefined)"
  >
    <template #default="{ part, index, path }">
      <ObjectFields
        :key="index"
        model="Faction"
        :path="path"
        :value="part"
        :without="['id']"
        @change="(changed, typedIn) => edit(path, changed, typedIn)"
      />
    </template>
    <template #empty
      >A new faction comes with a general under Cards, and a deck of neutral cards under Decks.</template
    >
  </OwnParts>
</template>
