<script setup lang="ts">
import { computed, ref } from "vue";
import IconButton from "../../../ui/IconButton.vue";
import { sentence } from "../../../ui/text";
import { entryOf, type Path, withValue } from "../../../workshop/values";
import CardEditor from "./CardEditor.vue";
import OwnParts from "./OwnParts.vue";
import { type Card, cardDetail, shippedPack, unusedId, useSkirmishWorkshop } from "./pack";
import ShippedCardDialog from "./ShippedCardDialog.vue";

const { pack, start, findings, edit, editAll, show } = useSkirmishWorkshop();

const isChoosing = ref(false);
const strayPictures = computed(() => findings.value.within(["art"]).filter(({ path }) => path.length === 2));

/** Adds a card, with the picture of the one that it copies. */
function add(card: Card, id = unusedId("card", pack.value.cards)): void {
  const { cards, art } = pack.value;
  const picture = entryOf(art, card.id) ?? entryOf(shippedPack(start).art, card.id);
  const changes: [Path, unknown][] = [[["cards", cards.length], { ...card, id }]];
  editAll(picture ? [...changes, [["art", id], picture]] : changes);
  show("cards", cards.length);
  isChoosing.value = false;
}

const addNew = () => add({ id: "", name: "New minion", cost: 2, attack: 2, health: 3 });

/** A deck keeps a shipped card whose replacement is deleted. */
function remove(index: number): void {
  const { cards, decks } = pack.value;
  const { id } = cards[index];
  const stays = [...cards.toSpliced(index, 1), ...shippedPack(start).cards].some((card) => card.id === id);
  editAll([
    [["cards", index], undefined],
    [["art", id], undefined],
    [["decks"], stays ? decks : decks.map((deck) => withValue(deck, ["cards", id], undefined))],
  ]);
}
</script>

<template>
  <OwnParts of="cards" :detail="cardDetail" @add="addNew" @copy="add" @remove="remove">
    <template #buttons>
      <IconButton icon="copy" label="From one of ours" @click="isChoosing = true"
        ><span class="roomy">From one of ours</span></IconButton
      >
      <ShippedCardDialog
        v-if="isChoosing"
        @copy="add"
        @replace="add($event, $event.id)"
        @close="isChoosing = false"
      />
    </template>
    <template #default="{ part, index }"
      ><CardEditor :key="`${index} ${part.id}`" :card="part" :index="index" /></template
    >
    <template #empty>Your cards are added to ours. Make a new one, or start from one of ours.</template>
    <template #after>
      <p v-for="({ path, cause }, at) in strayPictures" :key="at" class="finding fault">
        A picture is left over. {{ sentence(cause) }}
        <button type="button" class="link" @click="edit(path, undefined)">Remove it</button>
      </p>
    </template>
  </OwnParts>
</template>
