<script setup lang="ts">
import { computed } from "vue";
import type { SkirmishCard } from "../../../backend/wire";
import { useAnswer } from "../../../workshop/answers";
import CardSheet from "../../../workshop/CardSheet.vue";
import ObjectFields from "../../../workshop/form/ObjectFields.vue";
import { entryOf, type Values } from "../../../workshop/values";
import CardFace from "../CardFace.vue";
import { type Card, useSkirmishWorkshop } from "./pack";

const { card, index } = defineProps<{ card: Card; index: number }>();
const { pack, start, draft, edit, ask } = useSkirmishWorkshop();

const { answer: face } = useAnswer(
  () => draft.values.value,
  (values) => ask<SkirmishCard>("face", { draft: values, number: index }),
);

const unusedBy = (type: Card["type"] = "minion") => start.unusedKeys[type];
// An opened file may give a card a key that its type cannot use, and the fault must be within reach.
const hidden = computed(() => ["id", ...unusedBy(card.type).filter((key) => !(key in card))]);
const art = computed(
  () =>
    entryOf(pack.value.art, card.id) ?? entryOf(start.shipped.art as Record<string, Values>, card.id) ?? {},
);
const artKeys = computed(() => [
  ...(card.type === "spell" || card.type === "relic"
    ? ["emblem", "accent"]
    : ["body", "head", "weapon", "offhand", "back", "size"]),
  "palette",
  "picture",
]);

/** What the card had under its earlier types. Arrow keys pass through every type on the way to one. */
let setAside: Values = {};

/** A card that changes its type has only the keys that the new type can use. */
function change(changed: Values, typedIn?: string): void {
  const entries = Object.entries(changed.type === card.type ? changed : { ...setAside, ...changed });
  const isLost = ([key]: [string, unknown]) =>
    changed.type !== card.type && unusedBy(changed.type as Card["type"]).includes(key);
  if (changed.type !== card.type) setAside = Object.fromEntries(entries.filter(isLost));
  edit(["cards", index], Object.fromEntries(entries.filter((entry) => !isLost(entry))), typedIn);
}
</script>

<template>
  <CardSheet :text="face?.text">
    <template #face><CardFace v-if="face" class="face" :card="face" /></template>
    <ObjectFields model="Card" :path="['cards', index]" :value="card" :without="hidden" @change="change" />
    <fieldset>
      <legend>Its picture</legend>
      <ObjectFields
        model="Art"
        :path="['art', card.id]"
        :value="art"
        :only="artKeys"
        @change="edit(['art', card.id], $event)"
      />
    </fieldset>
  </CardSheet>
</template>

<style scoped>
.face {
  font-size: clamp(15px, 2.3cqi, 21px);
}
</style>
