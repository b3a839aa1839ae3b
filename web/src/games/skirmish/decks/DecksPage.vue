<!-- The deck builder. The address says what it shows: a saved deck, a shared one, or the list of all. -->
<script setup lang="ts">
import { useRoute } from "vue-router";
import HallHeader from "../../../hall/HallHeader.vue";
import PackLoadingNote from "../../../hall/packs/PackLoadingNote.vue";
import PackReportDialog from "../../../hall/packs/PackReportDialog.vue";
import "../theme.css";
import PackBar from "../setup/PackBar.vue";
import { packs, usePack } from "../setup/pack";
import DeckEditor from "./DeckEditor.vue";
import DeckShelf from "./DeckShelf.vue";
import { BUILDER, SETUP, waitingTable } from "./routes";
import SharedDeck from "./SharedDeck.vue";

const { deck, code } = useRoute().query;
const isShelf = deck === undefined && code === undefined;
const table = waitingTable();
const { pack, catalogue, reported, failure, load, useOurs } = usePack();

document.title = "Skirmish decks · Tilehall";
</script>

<template>
  <div class="page skirmish-theme" :class="{ wide: deck }">
    <HallHeader>
      <span class="quiet" aria-hidden="true">/</span>
      <h1><span class="game">Skirmish </span>decks</h1>
      <RouterLink v-if="!isShelf" class="button" :to="BUILDER">All decks</RouterLink>
      <RouterLink v-else-if="table" class="button" :to="table">To the table</RouterLink>
      <RouterLink v-else class="button" :to="SETUP">Play</RouterLink>
    </HallHeader>
    <main>
      <PackLoadingNote
        v-if="failure || !pack || !catalogue"
        :packs="packs"
        activity="Laying out the cards…"
        :failure="failure"
        @retry="load"
        @ours="load"
      />
      <DeckEditor v-else-if="deck !== undefined" :id="String(deck)" :catalogue="catalogue" />
      <SharedDeck v-else-if="code !== undefined" :text="String(code ?? '')" :catalogue="catalogue" />
      <template v-else>
        <PackBar v-if="pack.file" :pack="pack" @ours="useOurs" @warnings="reported = pack" />
        <DeckShelf :catalogue="catalogue" />
        <PackBar v-if="!pack.file" :pack="pack" />
      </template>
    </main>
    <PackReportDialog v-if="reported" :pack="reported" @close="reported = undefined" />
  </div>
</template>

<style scoped>
.wide {
  max-width: 1640px;
}

h1 {
  font-size: inherit;
  font-weight: 400;
  white-space: nowrap;
}

header > .button {
  margin-left: auto;
  padding: 0 0.7em;
  font-size: 1rem;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px;
}

@media (max-width: 520px) {
  .page > header {
    gap: 8px;
    font-size: 1.1rem;
  }

  .game {
    display: none;
  }
}
</style>
