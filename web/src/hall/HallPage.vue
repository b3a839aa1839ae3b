<script setup lang="ts">
import { useEventListener, useIntervalFn, useMediaQuery } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch, watchEffect } from "vue";
import { useRouter } from "vue-router";
import { backend } from "../backend";
import type { GameInfo, TableSummary } from "../backend/wire";
import { gameClients, inHallOrder } from "../games/registry";
import { me, myId } from "../player/me";
import { useOpponents } from "../player/opponents";
import AppIcon from "../ui/AppIcon.vue";
import { useRequest } from "../ui/request";
import { errorSentence } from "../ui/text";
import DeleteDialog from "./DeleteDialog.vue";
import { deleteSoon } from "./deletions";
import { chooseFile } from "./files";
import GameCard from "./GameCard.vue";
import GameStrip from "./GameStrip.vue";
import HallHeader from "./HallHeader.vue";
import { filter, isFiltered, useMyTables } from "./myTables";
import OpponentList from "./OpponentList.vue";
import PageButtons from "./PageButtons.vue";
import { readRecord } from "./records";
import SelectionBar from "./SelectionBar.vue";
import { provideSelection } from "./selection";
import TableFilters from "./TableFilters.vue";
import TableRows from "./TableRows.vue";
import { awaitsMe } from "./tables";

const RETRY_MS = 5000;

const router = useRouter();
const games = shallowRef<GameInfo[]>([]);
const failure = ref("");
const { lists, pictureUses, changing, load: loadTables, reload } = useMyTables();
const { opponents, load: loadOpponents } = useOpponents("moves");
const { isOn: selecting } = provideSelection();
const { run } = useRequest();
const toDelete = shallowRef<TableSummary[]>([]);
const listSection = useTemplateRef("listSection");

const hasColumns = useMediaQuery("(min-width: 1140px)");
/** Whether the tables that wait take more than one row. */
const isCrowded = computed(() => {
  const [offers, turns] = [lists.value.offers.length, lists.value.turns.length];
  return (offers && turns) || offers + turns > (hasColumns.value ? 3 : 1);
});
const moreTurns = computed(() => lists.value.turnCount - lists.value.turns.length);
const rowProps = computed(() => ({
  games: games.value,
  opponents: opponents.value,
  changing: changing.value,
  onChanged: reload,
  onDelete: (table: TableSummary) => {
    toDelete.value = [table];
  },
}));

async function load(): Promise<void> {
  try {
    const [info] = await Promise.all([backend.hallInfo(), loadTables()]);
    [games.value, failure.value] = [inHallOrder(info.games), ""];
  } catch (error) {
    failure.value = errorSentence(error);
  }
}

function showList(changes: Partial<typeof filter>): void {
  Object.assign(filter, changes);
  listSection.value?.scrollIntoView();
}

function hide(tables: TableSummary[], hidden: boolean): void {
  [selecting.value, toDelete.value] = [false, []];
  const ids = tables.map(({ id }) => id);
  run(() => backend.hideTables(ids, hidden).then(reload));
}

function confirmDeletion(): void {
  selecting.value = false;
  deleteSoon(toDelete.value);
}

const chooseRecord = () => chooseFile(".json,.txt", (file) => readRecord(file, router));

watchEffect(() => {
  const { offers, turns } = lists.value;
  const lead = turns.some(awaitsMe)
    ? "Your turn"
    : offers.some(({ offer }) => offer === "received") && "An offer";
  document.title = lead ? `● ${lead} · Tilehall` : "Tilehall";
});
load();
watch(myId, loadOpponents, { immediate: true });
useEventListener("online", () => failure.value && load());
useIntervalFn(() => failure.value && load(), RETRY_MS);
</script>

<template>
  <div class="page">
    <HallHeader>
      <button type="button" class="button bare open" @click="chooseRecord">
        <AppIcon name="upload" /><span class="wide">Open a record</span>
      </button>
      <RouterLink class="button you" to="/you">
        <AppIcon name="person" /><bdi>{{ me?.name ?? "You" }}</bdi
        ><span class="unseen">: name and devices</span>
      </RouterLink>
    </HallHeader>
    <main>
      <div v-if="failure" class="buttons failure" role="alert">
        <AppIcon name="warning" class="sign" />
        <p>{{ failure }} Your games are safe.</p>
        <button type="button" class="button primary" @click="load">Try again</button>
      </div>
      <GameStrip v-if="games.length && isCrowded" :games="games" />
      <section v-if="games.length && lists.offers.length" class="part" aria-labelledby="offers">
        <h2 id="offers">Offers</h2>
        <TableRows :tables="lists.offers" v-bind="rowProps" />
      </section>
      <section v-if="games.length && lists.turns.length" class="part" aria-labelledby="turns">
        <div class="heading">
          <h2 id="turns">Your turn</h2>
          <button
            v-if="moreTurns > 0"
            type="button"
            class="link"
            @click="showList({ show: 'turn', game: '', search: '' })"
          >
            {{ moreTurns.toLocaleString("en") }} more
          </button>
        </div>
        <TableRows :tables="lists.turns" v-bind="rowProps" />
      </section>
      <div class="part">
        <h1>Choose a game <span class="quiet">to play alone, against bots or with friends</span></h1>
        <div v-if="!games.length && !failure" class="games" aria-hidden="true">
          <div v-for="name in gameClients.keys()" :key="name" class="placeholder" />
        </div>
        <div v-else-if="games.length" class="games">
          <GameCard v-for="game in games" :key="game.name" :game="game" />
        </div>
      </div>
      <OpponentList v-if="games.length && opponents.length" :opponents="opponents" :games="games" />
      <section
        v-if="games.length && (lists.total || lists.hiddenCount || isFiltered)"
        ref="listSection"
        class="part"
        aria-labelledby="tables"
      >
        <div class="heading">
          <h2 id="tables">Your tables</h2>
          <span class="quiet" role="status"
            >{{ lists.total.toLocaleString("en") }}
            {{ isFiltered ? "found" : lists.offers.length || lists.turns.length ? "more" : "" }}</span
          >
          <button
            v-if="!selecting && lists.tables.length"
            type="button"
            class="button select"
            @click="selecting = true"
          >
            <AppIcon name="check" />Select
          </button>
        </div>
        <TableFilters :games="games" :hidden-count="lists.hiddenCount" />
        <TableRows v-if="lists.tables.length" :tables="lists.tables" v-bind="rowProps" />
        <p v-else-if="isFiltered" class="quiet">
          No table matches.
          <button type="button" class="link" @click="showList({ show: 'all', game: '', search: '' })">
            Show all
          </button>
        </p>
        <PageButtons :page="lists.page" :pages="lists.pages" @turn="showList({ page: $event })" />
      </section>
      <SelectionBar
        v-if="selecting"
        :page="lists.tables"
        :shows-hidden="filter.show === 'hidden'"
        @hide="hide($event, filter.show !== 'hidden')"
        @delete="toDelete = $event"
      />
    </main>
    <DeleteDialog
      v-if="toDelete.length"
      :tables="toDelete"
      :picture-uses="pictureUses"
      :may-hide="filter.show !== 'hidden'"
      @confirm="confirmDeletion"
      @hide="hide(toDelete, true)"
      @close="toDelete = []"
    />
  </div>
</template>

<style scoped>
h1 {
  font-size: clamp(1.25rem, 3vw, 1.7rem);
}

h1 span {
  display: inline-block;
  font-size: max(1rem, 0.7em);
  font-weight: 400;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(20px, 3vw, 32px);
}

.part {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  scroll-margin-top: 12px;
}

h2 {
  font-size: 1.25rem;
}

.heading {
  display: flex;
  gap: 12px;
  align-items: baseline;
}

.select {
  align-self: center;
  margin-left: auto;
}

.you {
  position: relative;
  min-width: 0;
  padding: 0 0.8em;
  font-size: 1rem;
}

.you bdi {
  overflow: hidden;
  text-overflow: ellipsis;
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

@media (max-width: 720px) {
  .games {
    gap: 10px;
  }

  .placeholder {
    height: 170px;
  }
}

@media (max-width: 480px) {
  .wide {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
  }
}
</style>
