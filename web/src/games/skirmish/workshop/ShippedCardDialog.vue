<script setup lang="ts">
import { computed, shallowRef } from "vue";
import AppDialog from "../../../ui/AppDialog.vue";
import { type Card, shippedPack, useSkirmishWorkshop } from "./pack";

defineEmits<{ copy: [card: Card]; replace: [card: Card]; close: [] }>();
const { pack, start } = useSkirmishWorkshop();

const { cards, factions } = shippedPack(start);
const groups = [...factions, { id: undefined, name: "Neutral" }];
const card = shallowRef(cards.find(({ type }) => type !== "general") as Card);
const isReplaced = computed(() => pack.value.cards.some(({ id }) => id === card.value.id));
</script>

<template>
  <AppDialog title="Start from one of ours" @close="$emit('close')">
    <label class="field">
      Card
      <select v-model="card">
        <optgroup v-for="{ id, name } in groups" :key="name" :label="name">
          <option v-for="it in cards.filter(({ faction }) => faction === id)" :key="it.id" :value="it">
            {{ it.name }}
          </option>
        </optgroup>
      </select>
    </label>
    <p class="quiet">
      A copy is a new card. A changed card takes the place of ours, in every deck that holds it.
    </p>
    <div class="buttons">
      <button type="button" class="button primary" @click="$emit('copy', card)">Make a copy</button>
      <button type="button" class="button" :disabled="isReplaced" @click="$emit('replace', card)">
        Change ours
      </button>
    </div>
  </AppDialog>
</template>
