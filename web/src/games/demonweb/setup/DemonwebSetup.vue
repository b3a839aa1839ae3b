<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import { backend } from "../../../backend";
import type { DemonwebForm } from "../../../backend/wire";
import SeatChoices from "../../../hall/SeatChoices.vue";
import { clamp } from "../../../ui/geometry";
import { useLoading } from "../../../ui/loading";
import { gameClients, type Options } from "../../registry";
import MadeMapPreview from "./MadeMapPreview.vue";
import "../theme.css";
import PackButtons from "../../../hall/packs/PackButtons.vue";
import PackLoadingNote from "../../../hall/packs/PackLoadingNote.vue";
import PackReportDialog from "../../../hall/packs/PackReportDialog.vue";
import { packTitle } from "../../../hall/packs/packs";
import PieceIcon from "../PieceIcon.vue";
import PrintDialog from "../PrintDialog.vue";
import { layoutTitle, type Pack, packs } from "../packs";
import { seatsFor, useChoices } from "./choices";
import HalfDeckChoices from "./HalfDeckChoices.vue";
import { useMadeMap } from "./madeMap";
import { usePosition } from "./position";
import { applyQuery } from "./query";
import StartChoices from "./StartChoices.vue";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [options: Options, seats: string[]] }>();

const choices = useChoices();
const unusual = choices.experimental;
const pack = shallowRef<Pack>();
const form = shallowRef<DemonwebForm>();
const reportedPack = shallowRef<Pack>();
const isPrinting = shallowRef(false);
const { mapReply, failure: mapFailure, remakeMap } = useMadeMap(() => choices.madeMap, pack);
const position = usePosition(pack);
const { file: positionFile, seats: positionSeats, failure: positionFailure } = position;

const players = computed({
  get: () => choices.seats.length,
  set(number) {
    choices.seats = seatsFor(number, choices.seats);
  },
});
const layouts = computed(
  () => pack.value?.report.layouts.filter((layout) => layout.players === players.value) ?? [],
);

/** A choice that shows a fallback while this pack or number of players lacks it. The stored choice is kept. */
function withFallback<K extends "mapType" | "layout" | "wing" | "first" | "halfDecks">(
  key: K,
  get: () => (typeof choices)[K],
) {
  return computed({
    get,
    set(value) {
      choices[key] = value;
    },
  });
}

const mapType = withFallback("mapType", () => (layouts.value.length ? choices.mapType : "static"));
const layout = withFallback(
  "layout",
  () => (layouts.value.find(({ name }) => name === choices.layout) ?? layouts.value[0])?.name,
);
const wing = withFallback(
  "wing",
  () => pack.value?.report.wings.find(({ id }) => id === choices.wing)?.id ?? "",
);
const first = withFallback("first", () => (Number(choices.first) < players.value ? choices.first : "random"));
const halfDecks = withFallback("halfDecks", () => {
  const decks = pack.value?.report.halfDecks.map(({ id }) => id) ?? [];
  return choices.halfDecks.filter((id) => decks.includes(id)).length < 2
    ? decks.slice(0, 2)
    : choices.halfDecks;
});

const offersExperimental = computed(
  () =>
    pack.value?.report.hasExperimental &&
    mapType.value === "demonweb" &&
    !choices.madeMap &&
    !positionFile.value,
);
const offersWing = computed(() => mapType.value === "static" && players.value === 3);
const offersGems = computed(() => (choices.madeMap?.mapType ?? mapType.value) !== "static");
const isReady = computed(() =>
  positionFile.value ? positionSeats.value : !choices.madeMap || mapReply.value,
);

const { failure, load } = useLoading(async () => {
  [form.value, pack.value] = await Promise.all([
    form.value ?? backend.setupForm<DemonwebForm>("demonweb"),
    packs.currentPack(),
    position.restored,
  ]);
});

async function useOurs(): Promise<void> {
  pack.value = undefined;
  await packs.setCurrentPack();
  await load();
}

function chosenOptions(): Options {
  if (positionFile.value) return { position_file: positionFile.value.base64 };
  const random =
    mapType.value === "static"
      ? { map_type: "static", wing: (offersWing.value && wing.value) || undefined }
      : { layout: layout.value, experimental: choices.experimental };
  const map = mapReply.value ? { hexes: mapReply.value.map } : random;
  return {
    ...map,
    players: players.value,
    half_decks: halfDecks.value,
    gems: choices.gems || !offersGems.value,
    first: first.value,
    compensation: choices.compensation,
  };
}

const start = () => emit("start", { ...chosenOptions(), pack_file: pack.value?.file?.base64 }, choices.seats);

// A map from the map maker can be for a number of players that the pack does not allow.
watch(pack, (loaded) => {
  const allowed = loaded?.report.players;
  if (allowed && !allowed.includes(players.value))
    players.value = clamp(players.value, Math.min(...allowed), Math.max(...allowed));
});
watch(positionSeats, (seats) => {
  if (seats) players.value = seats;
});
applyQuery(choices, pack, position.discard);
packs.acceptPackFiles(reportedPack, load);
gameClients.get("demonweb")?.preload();
</script>

<template>
  <PackLoadingNote
    v-if="failure || !form || !pack"
    :packs="packs"
    activity="Shuffling the cards…"
    :failure="failure"
    @retry="load"
    @ours="load"
  />
  <form v-else @submit.prevent="start">
    <div v-if="pack.file" class="buttons pack own">
      <span>Pack: {{ packTitle(pack) }}</span>
      <PackButtons :pack="pack" @ours="useOurs" @warnings="reportedPack = pack" />
    </div>
    <div class="column">
      <fieldset class="panel">
        <legend>Players</legend>
        <div v-if="!positionFile" class="pills">
          <label v-for="number in pack.report.players" :key="number" class="button">
            <input v-model="players" class="unseen" type="radio" name="players" :value="number">{{ number }}
            players
          </label>
        </div>
        <SeatChoices v-slot="{ seat }" v-model="choices.seats" game="demonweb">
          <PieceIcon :colour="form.houses[seat].colour" /> {{ form.houses[seat].name }}
        </SeatChoices>
        <StartChoices
          v-if="!positionFile"
          v-model:first="first"
          v-model:compensation="choices.compensation"
          :form="form"
          :players="players"
        />
      </fieldset>

      <fieldset v-if="!positionFile" class="panel">
        <legend>Map</legend>
        <MadeMapPreview
          v-if="choices.madeMap"
          :map="mapReply"
          :pack="pack"
          :failure="mapFailure"
          @retry="remakeMap"
          @discard="choices.madeMap = undefined"
        />
        <template v-else>
          <div class="pills">
            <label class="button">
              <input
                v-model="mapType"
                class="unseen"
                type="radio"
                name="map"
                value="demonweb"
                :disabled="!layouts.length"
              >Hex tiles
            </label>
            <label class="button">
              <input v-model="mapType" class="unseen" type="radio" name="map" value="static">Static map
            </label>
          </div>
          <template v-if="mapType === 'demonweb'">
            <label class="field">
              Layout
              <select v-model="layout">
                <option v-for="card in layouts" :key="card.name" :value="card.name">
                  {{ layoutTitle(card) }}
                </option>
              </select>
            </label>
          </template>
          <label v-if="offersWing" class="field">
            Wing
            <select v-model="wing">
              <option value="">Either, at random</option>
              <option v-for="{ id, name } in pack.report.wings" :key="id" :value="id">{{ name }}</option>
            </select>
          </label>
          <p class="quiet">
            {{
              mapType === "static"
                ? "The same great cavern every game, with no gems."
                : "Tiles are drawn afresh for each game."
            }}
            Or <RouterLink to="/maps">make your own map</RouterLink>.
          </p>
        </template>
        <label v-if="offersGems" class="switch">
          <input v-model="choices.gems" type="checkbox">Gems in the dead ends
        </label>
      </fieldset>
    </div>

    <div class="column">
      <fieldset v-if="positionFile" class="panel position">
        <legend>Position</legend>
        <p v-if="positionFailure" class="failure" role="alert">
          “{{ positionFile.name }}” cannot be played with “{{ packTitle(pack) }}”. {{ positionFailure }}
        </p>
        <p v-else>
          The game starts from “{{ positionFile.name }}”, which settles the map, the cards and who moves
          first.
        </p>
        <div class="buttons">
          <button type="button" class="button" @click="position.choose">Load another</button>
          <button type="button" class="button" @click="position.discard">Deal a new game instead</button>
        </div>
      </fieldset>
      <fieldset v-else class="panel">
        <legend>Two half-decks for the market</legend>
        <HalfDeckChoices v-model="halfDecks" :decks="pack.report.halfDecks" />
      </fieldset>
      <details v-if="!positionFile || !pack.file" :open="unusual">
        <summary>More options</summary>
        <label v-if="offersExperimental" class="switch">
          <input v-model="choices.experimental" type="checkbox">Add the experimental tiles
        </label>
        <div v-if="!pack.file" class="buttons pack">
          <span class="quiet">Pack: {{ packTitle(pack) }}</span>
          <PackButtons :pack="pack" @warnings="reportedPack = pack" />
        </div>
        <div v-if="!positionFile" class="buttons pack">
          <span class="quiet">Start from a position that you have written</span>
          <button type="button" class="button" @click="position.choose">Load a position</button>
        </div>
      </details>
      <div class="buttons pack">
        <RouterLink class="link" to="/demonweb/workshop">Make your own in the workshop</RouterLink>
        <button type="button" class="link" @click="isPrinting = true">Print and play</button>
      </div>
      <div class="buttons go">
        <RouterLink class="button" to="/rules/demonweb">Rules</RouterLink>
        <button type="submit" class="button primary" :disabled="busy || !isReady">Start the game</button>
      </div>
    </div>
  </form>
  <PackReportDialog v-if="reportedPack" :pack="reportedPack" @close="reportedPack = undefined" />
  <PrintDialog v-if="isPrinting" :pack="pack?.file?.base64" @close="isPrinting = false" />
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 20px;
}

.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  align-content: start;
}

/* The player's own pack comes first, since it may be from an earlier visit and changes every other choice. */
.own {
  grid-column: 1 / -1;
  padding: 10px 10px 10px clamp(14px, 2vw, 20px);
  font-weight: 600;
  background: var(--panel);
  border: 1px solid var(--accent);
  border-radius: 20px;
}

summary {
  padding: 10px 0;
  color: var(--quiet);
  cursor: pointer;
}

details {
  margin-block: -12px;
}

details > :not(summary) {
  margin-bottom: 12px;
}

.pack > .link {
  margin-right: 12px;
}

.pack {
  align-items: center;
}

.pack span {
  flex: 1 1 10em;
  overflow-wrap: anywhere;
}

.position p {
  overflow-wrap: anywhere;
}

.failure {
  color: var(--danger);
}

.go .button {
  min-height: 52px;
}

.go .primary {
  flex: 1;
  font-size: 1.15rem;
}

@media (max-width: 860px) {
  form {
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 40px;
  }

  .go {
    position: fixed;
    inset: auto 0 0;
    /* A half-deck's unseen checkbox would otherwise take the taps on this bar. */
    z-index: 2;
    padding: 10px 16px;
    background: var(--ground);
  }
}
</style>
