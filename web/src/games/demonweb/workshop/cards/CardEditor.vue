<script setup lang="ts">
import { ref } from "vue";
import type { CardFace } from "../../../../backend/wire";
import CardSheet from "../../../../workshop/CardSheet.vue";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import type { Path, Values } from "../../../../workshop/values";
import CardView from "../../cards/CardView.vue";
import { type Card, useDemonwebWorkshop } from "../pack";
import EmblemDialog from "./EmblemDialog.vue";

const { card, path, forSale } = defineProps<{ card: Card; face?: CardFace; path: Path; forSale: boolean }>();
const { findings, edit } = useDemonwebWorkshop();

const isChoosing = ref(false);

// A card that is for sale must say its cost, even if that is the default.
const change = (changed: Values, typedIn?: string) =>
  edit(path, forSale ? { ...changed, cost: changed.cost ?? 0 } : changed, typedIn);

function chooseEmblem(emblem: string): void {
  isChoosing.value = false;
  change({ ...card, emblem, picture: undefined });
}
</script>

<template>
  <CardSheet :text="face?.text.join(' ')">
    <template #face><CardView v-if="face" class="face" :face="face" large /></template>
    <ObjectFields
      model="Card"
      :path="path"
      :value="card"
      :without="['emblem', 'picture', ...(forSale ? [] : ['cost'])]"
      @change="change"
    />
    <template #art>
      <button type="button" class="button" @click="isChoosing = true">Choose an emblem</button>
      <ObjectFields model="Card" :path="path" :value="card" :only="['picture']" @change="change" />
      <FindingNotes :findings="findings.at([...path, 'emblem'])" />
      <EmblemDialog
        v-if="isChoosing"
        :aspect="card.aspect"
        @choose="chooseEmblem"
        @close="isChoosing = false"
      />
    </template>
  </CardSheet>
</template>

<style scoped>
.face {
  font-size: clamp(14px, 2.4cqi, 17px);
}
</style>
