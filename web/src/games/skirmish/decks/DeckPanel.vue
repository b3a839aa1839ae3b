<!-- The deck that is being built: its name, general, curve and cards, and what can be done with it. -->
<script setup lang="ts">
import { computed, ref, toRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import type { SkirmishCard } from "../../../backend/wire";
import { choosePack } from "../../../hall/packs/packs";
import ConfirmDialog from "../../../ui/ConfirmDialog.vue";
import { keepFocus } from "../../../ui/focus";
import IconButton from "../../../ui/IconButton.vue";
import { type Catalogue, sizeOf } from "../catalogue";
import FactionSummary from "../FactionSummary.vue";
import DeckActions from "./DeckActions.vue";
import DeckRows from "./DeckRows.vue";
import FactionDialog from "./FactionDialog.vue";
import ManaCurve from "./ManaCurve.vue";
import { BUILDER, editorRoute } from "./routes";
import { foreignCards, needsPack, type SavedDeck, savedDecks, shortfallOf } from "./savedDecks";
import { useVerdict } from "./verdict";

const { catalogue, deck } = defineProps<{ catalogue: Catalogue; deck: SavedDeck }>();
defineEmits<{ change: [card: string, by: number]; explain: [card: SkirmishCard] }>();

const router = useRouter();
const { add, edit, remove } = savedDecks;
const { faults, check } = useVerdict(
  toRef(() => deck),
  () => catalogue,
);
const dialog = ref<"faction" | "delete">();
const faction = computed(() => catalogue.factions[deck.faction]);
const size = computed(() => sizeOf(deck.cards));

function rename({ target }: Event): void {
  const name = (target as HTMLInputElement).value;
  if (name.trim()) edit(deck.id, () => ({ name }));
}

function restoreName({ target }: Event): void {
  (target as HTMLInputElement).value = deck.name;
}

function dropForeign(): void {
  edit(deck.id, (now) => {
    const foreign = foreignCards(catalogue, now);
    return {
      cards: Object.fromEntries(Object.entries(now.cards).filter(([id]) => !foreign.includes(id))),
      code: null,
    };
  });
}

function discard(): void {
  remove(deck.id);
  router.replace(BUILDER);
}

const tally = useTemplateRef("tally");
const focus = () => tally.value?.focus({ preventScroll: true });
keepFocus(useTemplateRef("panel"), focus);
defineExpose({ focus });
</script>

<template>
  <section ref="panel" aria-label="Deck">
    <div class="top">
      <input aria-label="Deck name" maxlength="40" :value="deck.name" @input="rename" @blur="restoreName">
      <IconButton
        class="bare"
        icon="copy"
        label="Duplicate"
        @click="router.push(editorRoute(add(deck.name, deck, deck.code)))"
      />
      <IconButton class="bare" icon="trash" label="Delete" @click="dialog = 'delete'" />
    </div>
    <div class="middle">
      <FactionSummary v-if="faction" :faction="faction" :catalogue="catalogue" brief />
      <p v-if="needsPack(catalogue, deck)" class="note">
        This deck has cards from a pack that is not loaded. It is kept whole.
        <button type="button" class="link" @click="choosePack">Load the pack</button>
      </p>
      <p v-if="foreignCards(catalogue, deck).length" class="note">
        Some cards belong to another faction. They stay until you change back, or
        <button type="button" class="link" @click="dropForeign">remove them</button>.
      </p>
      <div class="tally">
        <h2 ref="tally" tabindex="-1" :class="{ over: size > catalogue.all.deckSize }">
          {{ size }} of {{ catalogue.all.deckSize }} cards
        </h2>
        <button type="button" class="link" @click="dialog = 'faction'">Change faction</button>
      </div>
      <ManaCurve :catalogue="catalogue" :cards="deck.cards" />
      <DeckRows
        :catalogue="catalogue"
        :deck="deck"
        @change="(card, by) => $emit('change', card, by)"
        @explain="$emit('explain', $event)"
      />
      <p v-if="!size" class="quiet">
        Add {{ catalogue.all.deckSize }} cards, with at most {{ catalogue.all.mostCopies }} of a kind. Every
        change is saved.
      </p>
    </div>
    <p v-if="faults.length" class="note" role="alert">
      {{ faults.join(" ") }} <button type="button" class="link" @click="check">Check again</button>
    </p>
    <DeckActions
      class="actions"
      :name="deck.name"
      :code="shortfallOf(catalogue, deck) ? null : deck.code"
      :saved="deck.id"
    />
    <FactionDialog
      v-if="dialog === 'faction'"
      title="Change faction"
      action="Use this faction"
      :catalogue="catalogue"
      :current="deck.faction"
      @pick="(picked) => picked !== deck.faction && edit(deck.id, () => ({ faction: picked, code: null }))"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-if="dialog === 'delete'"
      :title="`Delete “${deck.name}”?`"
      action="Delete it"
      @confirm="discard"
      @close="dialog = undefined"
    >
      This cannot be undone. A code or link that you have shared still works.
    </ConfirmDialog>
  </section>
</template>

<style scoped>
section,
.middle {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

section {
  padding: 12px;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
}

.top,
.tally {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

input {
  flex: 1;
  width: 0;
  height: 44px;
  margin-right: 4px;
  padding: 0 10px;
  font-size: 1.15rem;
  font-weight: 600;
  text-overflow: ellipsis;
  background: var(--ground);
  border: 1px solid var(--line);
  border-radius: 12px;
}

.middle {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
  scrollbar-color: var(--line) transparent;
  scrollbar-width: thin;
}

h2 {
  font-size: 1.15rem;
}

.over {
  color: var(--danger);
}

.tally .link {
  margin: -10px 0;
  padding: 12px 0;
  font-size: 0.9rem;
}

.note {
  padding: 8px 10px;
  font-size: 0.9rem;
  overflow-wrap: anywhere;
  border: 1px solid var(--danger);
  border-radius: 12px;
}

/* A phone's list is long, so a finished deck's buttons stay in sight above the tabs. */
@media (max-width: 799.9px) and (min-height: 500px) {
  .actions:has(> :enabled) {
    position: sticky;
    bottom: 60px;
    margin: -8px 0;
    padding: 8px 0;
    background: var(--panel);
  }
}
</style>
