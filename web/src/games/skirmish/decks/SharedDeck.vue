<!-- The deck of a code, to look at, play or save. Nothing is stored until the player asks. -->
<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import type { SkirmishCard } from "../../../backend/wire";
import { choosePack } from "../../../hall/packs/packs";
import AppIcon from "../../../ui/AppIcon.vue";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { useLoading } from "../../../ui/loading";
import type { Catalogue } from "../catalogue";
import DeckList from "../DeckList.vue";
import FactionSummary from "../FactionSummary.vue";
import CardDialog from "./CardDialog.vue";
import { type Deck, readCode } from "./codes";
import DeckActions from "./DeckActions.vue";
import ManaCurve from "./ManaCurve.vue";
import { editorRoute } from "./routes";
import { savedDecks } from "./savedDecks";

const { text, catalogue } = defineProps<{ text: string; catalogue: Catalogue }>();

const router = useRouter();
const { decks, add } = savedDecks;
const deck = shallowRef<Deck & { code: string }>();
const explained = shallowRef<SkirmishCard>();

const readyMade = (wanted?: string) => catalogue.all.decks.find(({ code }) => code === wanted);
const { failure, load } = useLoading(async () => {
  deck.value = undefined;
  deck.value = readyMade(text) ?? (await readCode(catalogue, text));
});
watch(() => catalogue, load);

const ready = computed(() => readyMade(deck.value?.code));
const mine = computed(() => decks.value.find(({ code }) => code === deck.value?.code));
const name = computed(
  () => (ready.value ?? mine.value)?.name ?? `${catalogue.factions[deck.value?.faction ?? ""]?.name} deck`,
);
</script>

<template>
  <div v-if="!deck" class="waiting">
    <LoadingNote activity="Reading the code…" :failure="failure" @retry="load" />
    <button v-if="failure.includes('pack')" type="button" class="button" @click="choosePack">
      Load a pack
    </button>
  </div>
  <div v-else class="shared">
    <div class="about">
      <h2>{{ name }}</h2>
      <p class="quiet">
        {{ ready?.about ?? (mine ? "You have saved this deck." : "Somebody has shared this deck with you.") }}
      </p>
      <DeckActions :name="name" :code="deck.code" :choice="ready?.id">
        <RouterLink v-if="mine && !ready" class="button" :to="editorRoute(mine.id)">
          <AppIcon name="pencil" />Edit it
        </RouterLink>
        <button
          v-else
          type="button"
          class="button"
          @click="router.push(editorRoute(add(ready ? `My ${name}` : name, deck, deck.code)))"
        >
          <AppIcon name="pencil" />Save a copy
        </button>
      </DeckActions>
      <FactionSummary :faction="catalogue.factions[deck.faction]" :catalogue="catalogue" />
      <ManaCurve :catalogue="catalogue" :cards="deck.cards" />
    </div>
    <DeckList :catalogue="catalogue" :cards="deck.cards" :explain="(card) => (explained = card)" />
    <CardDialog v-if="explained" :card="explained" :catalogue="catalogue" @close="explained = undefined" />
  </div>
</template>

<style scoped>
.waiting {
  display: grid;
  justify-items: center;
}

.shared {
  display: grid;
  grid-template-columns: 340px minmax(0, 1fr);
  gap: 24px;
  align-items: start;
}

.about {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 1.8rem;
}

@media (max-width: 800px) {
  .shared {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
