<script setup lang="ts">
import { ref, shallowRef, watchEffect } from "vue";
import { useRouter } from "vue-router";
import { hallInfo } from "../backend/api";
import type { GameInfo, PictureInfo, TableSummary } from "../backend/wire";
import { clients, inHallOrder } from "../games/registry";
import AppIcon from "../ui/AppIcon.vue";
import { every, onVisibility, onWindow } from "../ui/listen";
import { explained } from "../ui/words";
import DeleteDialog from "./DeleteDialog.vue";
import { deleteSoon } from "./deleting";
import { chooseFile } from "./files";
import GameCard from "./GameCard.vue";
import HallHeader from "./HallHeader.vue";
import { readRecord } from "./records";
import { useShelf } from "./shelf";
import TableList from "./TableList.vue";
import { awaitsMe } from "./tables";

const RETRY_MS = 5000;

const router = useRouter();
const games = shallowRef<GameInfo[]>([]);
const { tables, load: loadTables } = useShelf();
const gallery = shallowRef<PictureInfo[]>([]);
const doomed = shallowRef<TableSummary | null>(null);
const trouble = ref("");

async function load(): Promise<void> {
  try {
    [{ games: games.value, gallery: gallery.value }] = await Promise.all([hallInfo(), loadTables()]);
    trouble.value = "";
  } catch (error) {
    trouble.value = explained(error);
  }
}

const chooseRecord = () => chooseFile(".json,.txt", (file) => readRecord(file, router));

watchEffect(() => {
  document.title = tables.value.some(awaitsMe) ? "● Your turn · Tilehall" : "Tilehall";
});
load();
// Friends may have moved meanwhile.
onVisibility((visible) => visible && load());
onWindow("online", load);
every(RETRY_MS, () => trouble.value && load());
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
      <div v-if="trouble" class="buttons trouble" role="alert">
        <AppIcon name="warning" class="sign" />
        <p>{{ trouble }} Your games are safe.</p>
        <button type="button" class="button primary" @click="load">Try again</button>
      </div>
      <div v-if="!games.length && !trouble" class="games" aria-hidden="true">
        <div v-for="name in clients.keys()" :key="name" class="awaited" />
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
          @delete="doomed = $event"
        />
        <TableList
          title="Finished"
          :tables="tables.filter((t) => t.over)"
          :games="games"
          @delete="doomed = $event"
        />
      </template>
    </main>
    <DeleteDialog
      v-if="doomed"
      :table="doomed"
      :tables="tables"
      :gallery="gallery"
      @confirm="deleteSoon(doomed)"
      @close="doomed = null"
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

.trouble {
  align-items: center;
  padding: 12px 12px 12px 18px;
  background: var(--panel);
  border: 1px solid var(--danger);
  border-radius: 20px;
}

.trouble p {
  flex: 1 1 12em;
}

.sign {
  color: var(--danger);
}

/* Where a game's card will be. */
.awaited {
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

/* Where the cards stack, a game in progress would be two screens down. */
@media (max-width: 760px) {
  .continue {
    order: -1;
  }
}
</style>
