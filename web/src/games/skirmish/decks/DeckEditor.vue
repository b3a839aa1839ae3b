<!-- A saved deck beside the cards that it may hold. A small screen shows one of the two at a time. -->
<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from "vue";
import type { SkirmishCard } from "../../../backend/wire";
import { type Catalogue, copiesOf, sizeOf } from "../catalogue";
import CardDialog from "./CardDialog.vue";
import CardPool from "./CardPool.vue";
import DeckPanel from "./DeckPanel.vue";
import { savedDecks } from "./savedDecks";

const { id, catalogue } = defineProps<{ id: string; catalogue: Catalogue }>();

const { decks, edit } = savedDecks;
const deck = computed(() => decks.value.find((each) => each.id === id));
const size = computed(() => sizeOf(deck.value?.cards ?? {}));
const tab = ref<"cards" | "deck">(size.value ? "deck" : "cards");
const explained = shallowRef<SkirmishCard>();
const spoken = ref("");
const panel = useTemplateRef("panel");

function change(card: string, by: number): void {
  edit(id, ({ cards }) => {
    const copies = copiesOf(cards, card) + by;
    if (copies < 0 || (by > 0 && copies > catalogue.all.mostCopies)) return {};
    const entries = Object.entries({ ...cards, [card]: copies }).filter(([, n]) => n);
    return { cards: Object.fromEntries(entries), code: null };
  });
  const copies = copiesOf(deck.value?.cards ?? {}, card);
  spoken.value = `${catalogue.cards[card]?.name ?? card}: ${copies}. The deck has ${size.value} of ${catalogue.all.deckSize}.`;
}

// Both tabs scroll the page, so each one's place is kept for when it comes back.
const scrolled = { cards: 0, deck: 0 };

async function show(wanted: typeof tab.value): Promise<void> {
  scrolled[tab.value] = scrollY;
  tab.value = wanted;
  await nextTick();
  scrollTo(0, scrolled[wanted]);
}
</script>

<template>
  <p v-if="!deck" role="status">
    You have no such deck. It may have been deleted. To give a deck to somebody else, use its Share button.
  </p>
  <div v-else class="editor" :data-tab="tab">
    <nav aria-label="Show">
      <button type="button" class="button" :aria-pressed="tab === 'cards'" @click="show('cards')">
        Add cards
      </button>
      <button type="button" class="button" :aria-pressed="tab === 'deck'" @click="show('deck')">
        <span :class="{ over: size > catalogue.all.deckSize }"
          >Deck: {{ size }} of {{ catalogue.all.deckSize }}</span
        >
      </button>
    </nav>
    <button type="button" class="button skip" @click="panel?.focus()">Skip to the deck</button>
    <CardPool
      class="pool"
      :catalogue="catalogue"
      :deck="deck"
      @change="change"
      @explain="explained = $event"
    />
    <DeckPanel
      ref="panel"
      class="deck"
      :catalogue="catalogue"
      :deck="deck"
      @change="change"
      @explain="explained = $event"
    />
    <p class="unseen" aria-live="polite">{{ spoken }}</p>
    <CardDialog v-if="explained" :card="explained" :catalogue="catalogue" @close="explained = undefined" />
  </div>
</template>

<style scoped>
nav {
  position: fixed;
  inset: auto 0 0;
  z-index: 2;
  display: flex;
  gap: 8px;
  padding: 8px 16px;
  background: var(--ground);
  border-top: 1px solid var(--line);
}

nav > .button {
  flex: 1;
}

[aria-pressed="true"] {
  font-weight: 600;
  color: var(--accent);
  border-color: var(--accent);
}

.over {
  font-weight: 600;
  color: var(--danger);
}

.skip {
  position: fixed;
  top: 12px;
  left: 50%;
  z-index: 2;
}

.skip:not(:focus) {
  top: -100px;
}

@media (min-width: 800px) and (min-height: 500px) {
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 350px;
    gap: 24px;
    align-items: start;
  }

  nav {
    display: none;
  }

  .deck {
    position: sticky;
    top: 12px;
    height: calc(100dvh - clamp(64px, 10vh, 92px) - 12px);
  }
}

@media (max-width: 799.9px), (max-height: 499.9px) {
  .editor {
    padding-bottom: 24px;
  }

  .skip,
  [data-tab="cards"] > .deck,
  [data-tab="deck"] > .pool {
    display: none;
  }

  :global(:root:has(.editor[data-tab])) {
    scroll-padding-bottom: 128px;
  }
}
</style>
