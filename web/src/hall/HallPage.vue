<script setup lang="ts">
import { useEventListener, useIntervalFn } from "@vueuse/core";
import { computed, defineAsyncComponent, nextTick, useTemplateRef } from "vue";
import { onBeforeRouteLeave, useRouter } from "vue-router";
import { backend } from "../backend";
import { gameClients } from "../games/registry";
import { me } from "../player/me";
import AppIcon from "../ui/AppIcon.vue";
import { keepFocus } from "../ui/focus";
import DeleteDialog from "./DeleteDialog.vue";
import { deleteSoon } from "./deletions";
import { chooseFile } from "./files";
import GameCard from "./GameCard.vue";
import HallHeader from "./HallHeader.vue";
import HallSection from "./HallSection.vue";
import { provideHall } from "./hall";
import { filter, isFiltered, leftAt } from "./myTables";
import OpponentList from "./OpponentList.vue";
import { readRecord } from "./records";
import SelectionBar from "./SelectionBar.vue";
import TableList from "./TableList.vue";
import TableRows from "./TableRows.vue";
import WaitingTables from "./WaitingTables.vue";

const RETRY_MS = 5000;
const SiteNotes = defineAsyncComponent(() => import("../site/SiteNotes.vue"));

const router = useRouter();
const { games, failure, lists, pictureUses, opponents, selection, toDelete, load, hide } = provideHall();
const [main, tableList] = [useTemplateRef("main"), useTemplateRef("tableList")];

const ownOffers = computed(() => lists.value.offers.filter(({ offer }) => offer !== "received"));
const hasList = computed(
  () => games.value.length && (lists.value.total || lists.value.hiddenCount || isFiltered.value),
);

function confirmDeletion(): void {
  selection.isOn.value = false;
  deleteSoon(toDelete.value);
}

/** The list's element, if the player has scrolled down to it. */
function visibleList(): HTMLElement | undefined {
  const list: HTMLElement | undefined = tableList.value?.$el;
  return list && list.getBoundingClientRect().top < innerHeight / 2 ? list : undefined;
}

const chooseRecord = () => chooseFile(".json,.txt", (file) => readRecord(file, router));

document.title = "Tilehall";
load()
  .then(() => nextTick())
  .then(() => leftAt.value && !scrollY && scrollTo(0, leftAt.value));
onBeforeRouteLeave(({ params }) => {
  leftAt.value = params.id && visibleList() ? scrollY : 0;
});
keepFocus(main, () => (visibleList() ?? main.value)?.focus({ preventScroll: true }));
useEventListener("online", () => failure.value && load());
useIntervalFn(() => failure.value && load(), RETRY_MS);
</script>

<template>
  <div class="page">
    <HallHeader>
      <button type="button" class="button bare open" @click="chooseRecord">
        <AppIcon name="upload" /><span class="wide">Open a record</span>
      </button>
      <RouterLink v-if="!backend.hasServer" class="button you" to="/you">
        <AppIcon name="download" />Backup
      </RouterLink>
      <RouterLink v-else class="button you" to="/you">
        <AppIcon name="person" /><bdi>{{ me?.name ?? "You" }}</bdi
        ><span class="unseen">: name and devices</span>
      </RouterLink>
    </HallHeader>
    <main ref="main" tabindex="-1">
      <div v-if="failure" class="buttons failure" role="alert">
        <AppIcon name="warning" class="sign" />
        <p>{{ failure }} Your games are safe.</p>
        <button type="button" class="button primary" @click="load">Try again</button>
      </div>
      <WaitingTables
        v-if="games.length"
        @show-turns="tableList?.show({ show: 'turn', game: '', search: '' })"
      />
      <nav v-if="games.length" class="next" aria-label="What to do next">
        <template v-for="game in games" :key="game.name">
          <component
            :is="gameClients.get(game.name)?.next"
            v-if="gameClients.get(game.name)?.next"
            :game="game"
          />
        </template>
      </nav>
      <div class="choice-of-game">
        <h1>
          Choose a game
          <span class="quiet"
            >to play alone, against bots or {{ backend.hasServer ? "with friends" : "at one screen" }}</span
          >
        </h1>
        <button v-if="hasList" type="button" class="link" @click="tableList?.show()">All tables</button>
        <div v-if="!games.length && !failure" class="games" aria-hidden="true">
          <div v-for="name in gameClients.keys()" :key="name" class="placeholder" />
        </div>
        <div v-else-if="games.length" class="games">
          <GameCard v-for="game in games" :key="game.name" :game="game" />
        </div>
      </div>
      <SiteNotes v-if="!backend.hasServer" :has-tables="lists.total + lists.turnCount > 0" />
      <template v-if="games.length">
        <HallSection v-if="ownOffers.length" title="You offered"
          ><TableRows :tables="ownOffers" /></HallSection
        >
        <OpponentList v-if="opponents.length" :opponents="opponents" :games="games" />
      </template>
      <TableList v-if="hasList" ref="tableList" tabindex="-1" />
      <SelectionBar v-if="selection.isOn.value" />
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

main,
[tabindex="-1"] {
  outline: none;
}

/* The height is fixed, because the cards come later than the page. */
.next {
  display: grid;
  grid-template: 54px / repeat(4, minmax(0, 1fr));
  gap: 8px;
  margin-bottom: -8px;
}

.choice-of-game {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 12px;
  align-items: baseline;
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
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 24px;
}

@media (max-width: 720px) {
  .next {
    grid-template: 48px 48px / repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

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
