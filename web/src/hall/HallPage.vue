<script setup lang="ts">
import { useEventListener, useIntervalFn } from "@vueuse/core";
import { ref, shallowRef, watchEffect } from "vue";
import { useRouter } from "vue-router";
import { backend } from "../backend";
import type { GameInfo, PictureInfo, TableSummary } from "../backend/wire";
import { gameClients, inHallOrder } from "../games/registry";
import AppIcon from "../ui/AppIcon.vue";
import { errorSentence } from "../ui/text";
import DeleteDialog from "./DeleteDialog.vue";
import { deleteSoon } from "./deletions";
import { chooseFile } from "./files";
import GameCard from "./GameCard.vue";
import HallHeader from "./HallHeader.vue";
import { useMyTables } from "./myTables";
import { readRecord } from "./records";
import TableList from "./TableList.vue";
import { awaitsMe } from "./tables";

const RETRY_MS = 5000;

const router = useRouter();
const games = shallowRef<GameInfo[]>([]);
const { tables, load: loadTables } = useMyTables();
const gallery = shallowRef<PictureInfo[]>([]);
const tableToDelete = shallowRef<TableSummary | null>(null);
const failure = ref("");

async function load(): Promise<void> {
  try {
    [{ games: games.value, gallery: gallery.value }] = await Promise.all([backend.hallInfo(), loadTables()]);
    failure.value = "";
  } catch (error) {
    failure.value = errorSentence(error);
  }
}

const chooseRecord = () => chooseFile(".json,.txt", (file) => readRecord(file, router));

watchEffect(() => {
  document.title = tables.value.some(awaitsMe) ? "● Your turn · Tilehall" : "Tilehall";
});
load();
// Friends may have moved meanwhile.
useEventListener(document, "visibilitychange", () => document.hidden || load());
useEventListener("online", load);
useIntervalFn(() => failure.value && load(), RETRY_MS);
</script>

<template>
  <div class="page">
    <HallHeader>
      <button type="button" class="button bare open" @click="chooseRecord">
        <AppIcon name="upload" />Open a record
      </button>
    </HallHeader>
    <main>
      <h1>Choose a game <span class="quiet">to play alone, against bots or with friends</span></h1>
      <div v-if="failure" class="buttons failure" role="alert">
        <AppIcon name="warning" class="sign" />
        <p>{{ failure }} Your games are safe.</p>
        <button type="button" class="button primary" @click="load">Try again</button>
      </div>
      <div v-if="!games.length && !failure" class="games" aria-hidden="true">
        <div v-for="name in gameClients.keys()" :key="name" class="placeholder" />
      </div>
      <div v-else-if="games.length" class="games">
        <GameCard v-for="game in inHallOrder(games)" :key="game.name" :game="game" />
      </div>
      <template v-if="games.length">
        <TableList
          class="continue"
          title="Continue"
          :tables="tables.filter((t) => !t.over)"
          :games="games"
          @delete="tableToDelete = $event"
        />
        <TableList
          title="Finished"
          :tables="tables.filter((t) => t.over)"
          :games="games"
          @delete="tableToDelete = $event"
        />
      </template>
    </main>
    <DeleteDialog
      v-if="tableToDelete"
      :table="tableToDelete"
      :tables="tables"
      :gallery="gallery"
      @confirm="deleteSoon(tableToDelete)"
      @close="tableToDelete = null"
    />
  </div>
</template>

<style scoped>
h1 {
  margin-bottom: -12px;
  font-size: clamp(1.3rem, 3vw, 1.9rem);
}

h1 span {
  display: inline-block;
  font-size: max(1rem, 0.7em);
  font-weight: 400;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 36px;
}

.open {
  margin-left: auto;
  font-size: 1rem;
}

.failure {
  align-items: center;
  padding: 12px 12px 12px 18px;
  background: var(--panel);
  border: 1px solid var(--danger);
  border-radius: 20px;
}

.failure p {
  flex: 1 1 12em;
}

.sign {
  color: var(--danger);
}

/* A placeholder keeps the room for a game's card while the hall loads. */
.placeholder {
  height: 470px;
  background: linear-gradient(var(--raised) 44%, var(--panel) 44%);
  border: 1px solid var(--line);
  border-radius: 24px;
  opacity: 0.5;
  animation: breathe 0.9s infinite alternate;
}

@keyframes breathe {
  to {
    opacity: 0.8;
  }
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 24px;
}

/* When the cards stack, games in progress go first, or they would be two screens down. */
@media (max-width: 760px) {
  .continue {
    order: -1;
  }
}
</style>
