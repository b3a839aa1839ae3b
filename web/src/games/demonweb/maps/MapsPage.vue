<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from "vue";
import { useRoute, useRouter } from "vue-router";
import "../theme.css";
import PackButtons from "../../../hall/packs/PackButtons.vue";
import PackLoadingNote from "../../../hall/packs/PackLoadingNote.vue";
import PackReportDialog from "../../../hall/packs/PackReportDialog.vue";
import { packTitle } from "../../../hall/packs/packs";
import AppIcon from "../../../ui/AppIcon.vue";
import { download } from "../../../ui/download";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { type Pack, packs } from "../packs";
import { chooseMadeMap } from "../setup/choices";
import MapChoices from "./MapChoices.vue";
import MapCounts from "./MapCounts.vue";
import MapView from "./MapView.vue";
import { useMapMaker } from "./maker";
import { acceptMapFiles } from "./mapFiles";
import TileList from "./TileList.vue";

const SETUP = "/new/demonweb";
const back =
  history.state?.back === SETUP
    ? { to: SETUP, label: "Back to the set-up" }
    : { to: "/", label: "Back to the hall" };

const maker = useMapMaker(useRoute().query);
const { pack, choices, generated, shown, turned, busy, failure } = maker;
const router = useRouter();
const heading = useTemplateRef("heading");
const highlighted = ref<number | null>(null);
const reportedPack = shallowRef<Pack>();

document.title = "Demonweb maps · Tilehall";

packs.acceptPackFiles(reportedPack, maker.changePack);
const chooseMapFile = acceptMapFiles(maker.usedPack, maker.open);

function save(kind: "svg" | "json"): void {
  if (!shown.value || busy.value) return;
  const board = typeof choices.board === "number" ? `static-${choices.board}` : choices.board;
  const name = choices.opened ? "map" : `${board}-${choices.seed}`;
  const content = kind === "svg" ? shown.value.svg : JSON.stringify(shown.value.map);
  download(`demonweb-${name}.${kind}`, new Blob([content]));
}

function putBack(): void {
  // The button is about to be removed, so the focus moves to the heading.
  heading.value?.focus();
  maker.reset();
}

function play(): void {
  if (!shown.value || !pack.value || busy.value) return;
  const { board, seed } = choices;
  const players = pack.value.report.layouts.find(({ name }) => name === board)?.players ?? Number(board);
  const hexes = shown.value.tiles.map(({ hex }) => hex);
  chooseMadeMap(hexes.length ? { hexes } : { mapType: "static", players, seed }, players);
  router.push(SETUP);
}
</script>

<template>
  <div class="maps demonweb-theme" :data-settled="!busy">
    <header>
      <RouterLink class="button bare" :to="back.to" :aria-label="back.label"
        ><AppIcon name="back" /></RouterLink
      >
      <h1>Demonweb maps</h1>
    </header>

    <main :class="{ busy: busy && shown && !failure }">
      <MapView
        v-if="shown && !failure"
        :drawing="shown"
        :highlighted="highlighted"
        @turn="maker.turn"
        @point="highlighted = $event"
      />
      <LoadingNote v-else-if="pack" activity="Laying the tiles…" :failure="failure" @retry="maker.refresh" />
      <PackLoadingNote
        v-else
        :packs="packs"
        activity="Laying the tiles…"
        :failure="failure"
        @retry="maker.refresh"
        @ours="maker.changePack"
      />
    </main>

    <aside v-if="pack">
      <MapChoices :model-value="choices" :report="pack.report" />
      <template v-if="shown && generated && !failure">
        <MapCounts :shown="shown" :generated="generated" />
        <button type="button" class="button primary" :aria-disabled="busy" @click="play">
          Play this map
        </button>
        <div class="buttons even">
          <button type="button" class="button" :aria-disabled="busy" @click="save('svg')">
            <AppIcon name="download" />SVG
          </button>
          <button type="button" class="button" :aria-disabled="busy" @click="save('json')">
            <AppIcon name="download" />JSON
          </button>
        </div>
      </template>
      <button type="button" class="button" @click="chooseMapFile">Open a saved map</button>

      <section aria-label="Pack">
        <h2>{{ packTitle(pack) }}</h2>
        <div class="buttons even">
          <PackButtons
            :pack="pack"
            @ours="packs.setCurrentPack().then(maker.changePack)"
            @warnings="reportedPack = pack"
          />
          <button v-if="!pack.file" type="button" class="button" @click="packs.saveShipped">
            Save ours to edit
          </button>
        </div>
      </section>

      <section v-if="shown?.tiles.length && !failure" aria-label="Tiles">
        <div class="heading">
          <h2 ref="heading" tabindex="-1">Turn a tile</h2>
          <button v-if="turned" type="button" class="button" @click="putBack">Put back</button>
        </div>
        <p class="quiet">Click or tap one on the map, or use its arrows.</p>
        <TileList
          :tiles="shown.tiles"
          :highlighted="highlighted"
          @turn="maker.turn"
          @point="highlighted = $event"
        />
      </section>
    </aside>
    <PackReportDialog v-if="reportedPack" :pack="reportedPack" @close="reportedPack = undefined" />
  </div>
</template>

<style scoped>
.maps {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: "header map" 56px "panel map" minmax(0, 1fr) / 340px minmax(0, 1fr);
  background: var(--ground);
}

header {
  display: flex;
  grid-area: header;
  gap: 4px;
  align-items: center;
  padding: 0 8px;
  background: var(--panel);
}

h1 {
  font-size: 1.2rem;
}

main {
  position: relative;
  grid-area: map;
  transition: opacity 0.2s;
}

/* The delay keeps a short wait from dimming the map. */
.busy {
  opacity: 0.5;
  transition-delay: 0.5s;
}

aside {
  display: grid;
  grid-area: panel;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
  align-content: start;
  padding: 4px 18px 24px;
  overflow-y: auto;
  background: var(--panel);
}

h2 {
  margin: 6px 0 10px;
  font-size: 1rem;
  overflow-wrap: anywhere;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.heading .button {
  min-height: 30px;
}

.heading + p {
  margin-bottom: 6px;
  font-size: 0.9rem;
}

.even > :deep(*) {
  flex: 1;
  padding: 0 0.7em;
}

@media (orientation: portrait) {
  .maps {
    grid-template: "header" 52px "map" minmax(0, 1.15fr) "panel" minmax(0, 1fr) / minmax(0, 1fr);
  }

  aside {
    padding-top: 12px;
  }
}

@media (orientation: landscape) and (max-width: 900px) {
  .maps {
    grid-template-columns: 300px minmax(0, 1fr);
  }
}
</style>
