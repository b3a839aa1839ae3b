<!-- A card, with what its terms mean and the tokens that it makes. -->
<script setup lang="ts">
import { computed } from "vue";
import type { SkirmishCard } from "../../../backend/wire";
import AppDialog from "../../../ui/AppDialog.vue";
import CardFace from "../CardFace.vue";
import CardTerms from "../CardTerms.vue";
import type { Catalogue } from "../catalogue";

const { card, catalogue } = defineProps<{ card: SkirmishCard; catalogue: Catalogue }>();

const made = computed(() => card.makes.filter((id) => id !== card.id).map((id) => catalogue.cards[id]));
const marks = computed(() => [card, ...made.value].flatMap(({ terms, marks }) => [...terms, ...marks]));
</script>

<template>
  <AppDialog :title="card.name">
    <div class="both">
      <CardFace class="large" :card="card" />
      <div v-if="marks.length || made.length" class="more">
        <CardTerms :marks="marks" :catalogue="catalogue" />
        <template v-if="made.length">
          <h3>It makes</h3>
          <div class="made"><CardFace v-for="token in made" :key="token.id" :card="token" /></div>
        </template>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.both,
.made {
  display: flex;
  flex-wrap: wrap;
  gap: 20px;
  align-items: start;
  justify-content: center;
}

.large {
  font-size: 18px;
}

.more {
  display: grid;
  flex: 1 1 220px;
  gap: 12px;
}

.made {
  justify-content: start;
  font-size: 13px;
}
</style>
