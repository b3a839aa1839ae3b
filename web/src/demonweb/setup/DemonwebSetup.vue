<script setup lang="ts">
import { computed, reactive, shallowRef, watch } from "vue";
import { get } from "../../common/api";
import { clamp } from "../../common/geometry";
import { useLoading } from "../../common/loading";
import { Stored } from "../../common/storage";
import { vSvg } from "../../common/svg";
import { clients, type Options } from "../../games";
import SeatChoices from "../../hall/SeatChoices.vue";
import type { DemonwebForm } from "../../wire";
import "../caverns.css";
import WaitingNote from "../../common/WaitingNote.vue";
import FindingsDialog from "../FindingsDialog.vue";
import PackButtons from "../PackButtons.vue";
import PieceIcon from "../PieceIcon.vue";
import { layoutTitle, type Pack, shippedPack, takePacks } from "../packs";
import { chosenMap } from "./chosenMap";
import HalfDeckChoices from "./HalfDeckChoices.vue";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [options: Options, seats: string[]] }>();

const stored = new Stored("demonweb.setup", {
  seats: ["me", "bot:easy"],
  mapType: "demonweb",
  layout: "",
  experimental: false,
  halfDecks: [] as string[],
});
const choices = reactive(stored.read());
const unusual = choices.experimental;
const chosen = shallowRef(chosenMap.value);
chosenMap.value = undefined;
const pack = shallowRef(chosen.value?.pack);
const form = shallowRef<DemonwebForm>();
const findings = shallowRef<Pack>();

const players = computed({
  get: () => choices.seats.length,
  set(number) {
    const seats = Array.from({ length: number }, (_, seat) => choices.seats[seat] ?? "bot:easy");
    choices.seats = seats.includes("me") ? seats : ["me", ...seats.slice(1)];
  },
});
const layouts = computed(
  () => pack.value?.report.layouts.filter((layout) => layout.players === players.value) ?? [],
);

const { trouble, load } = useLoading(async () => {
  [form.value, pack.value] = await Promise.all([
    get<DemonwebForm>("/api/games/demonweb"),
    pack.value ?? shippedPack(),
  ]);
});

function usePack(next?: Pack): void {
  [pack.value, chosen.value] = [next, undefined];
  if (!next) load();
}

function start(): void {
  const { mapType, layout, experimental, halfDecks, seats } = choices;
  const drawn = mapType === "static" ? { map_type: mapType } : { layout, experimental };
  const map = chosen.value ? { hexes: chosen.value.laid.map } : drawn;
  stored.write(choices);
  emit(
    "start",
    { ...map, players: players.value, half_decks: halfDecks, pack_file: pack.value?.file?.base64 },
    seats,
  );
}

// What was chosen last time, or for another pack, may not be there to choose.
watch(
  [pack, layouts],
  () => {
    if (!pack.value) return;
    const decks = pack.value.report.halfDecks.map(({ id }) => id);
    if (choices.halfDecks.filter((id) => decks.includes(id)).length < 2)
      choices.halfDecks = decks.slice(0, 2);
    if (!layouts.value.length) choices.mapType = "static";
    else if (!layouts.value.some(({ name }) => name === choices.layout))
      choices.layout = layouts.value[0].name;
  },
  { immediate: true },
);

if (chosen.value) {
  const allowed = chosen.value.pack.report.players;
  players.value = clamp(chosen.value.players, Math.min(...allowed), Math.max(...allowed));
}
takePacks(findings, usePack);
clients.get("demonweb")?.warm();
</script>

<template>
  <WaitingNote
    v-if="trouble || !form || !pack"
    doing="Shuffling the cards…"
    :trouble="trouble"
    @retry="load"
  />
  <form v-else @submit.prevent="start">
    <div class="column">
      <fieldset class="panel">
        <legend>Players</legend>
        <div class="pills">
          <label v-for="number in pack.report.players" :key="number" class="button">
            <input v-model="players" class="unseen" type="radio" name="players" :value="number">{{ number }}
            players
          </label>
        </div>
        <SeatChoices v-slot="{ seat }" v-model="choices.seats" game="demonweb">
          <PieceIcon :colour="form.houses[seat].colour" /> {{ form.houses[seat].name }}
        </SeatChoices>
      </fieldset>

      <fieldset class="panel">
        <legend>Map</legend>
        <template v-if="chosen">
          <div v-svg="chosen.laid.svg" class="chosen" role="img" aria-label="The map that you made" />
          <button type="button" class="button" @click="chosen = undefined">Use a random map instead</button>
        </template>
        <template v-else>
          <div class="pills">
            <label class="button">
              <input
                v-model="choices.mapType"
                class="unseen"
                type="radio"
                name="map"
                value="demonweb"
                :disabled="!layouts.length"
              >Hex tiles
            </label>
            <label class="button">
              <input v-model="choices.mapType" class="unseen" type="radio" name="map" value="static">Static
              map
            </label>
          </div>
          <template v-if="choices.mapType === 'demonweb'">
            <label class="field">
              Layout
              <select v-model="choices.layout">
                <option v-for="layout in layouts" :key="layout.name" :value="layout.name">
                  {{ layoutTitle(layout) }}
                </option>
              </select>
            </label>
          </template>
          <p class="quiet">
            {{
              choices.mapType === "static"
                ? "The same great cavern every game, with no gems."
                : "Tiles are drawn afresh for each game."
            }}
            Or <RouterLink to="/maps">make your own map</RouterLink>.
          </p>
        </template>
      </fieldset>
    </div>

    <div class="column">
      <fieldset class="panel">
        <legend>Two half-decks for the market</legend>
        <HalfDeckChoices v-model="choices.halfDecks" :decks="pack.report.halfDecks" />
      </fieldset>
      <details :open="unusual || Boolean(pack.file)">
        <summary>More options</summary>
        <label v-if="pack.report.hasExperimental && choices.mapType === 'demonweb' && !chosen" class="switch">
          <input v-model="choices.experimental" type="checkbox">Add the experimental tiles
        </label>
        <div class="buttons pack">
          <span class="quiet">Pack: {{ pack.report.name || pack.file?.name }}</span>
          <PackButtons :pack="pack" @ours="usePack()" @warnings="findings = pack" />
        </div>
      </details>
      <div class="buttons go">
        <RouterLink class="button" to="/rules/demonweb">Rules</RouterLink>
        <button type="submit" class="button primary" :disabled="busy">Start the game</button>
      </div>
    </div>
  </form>
  <FindingsDialog v-if="findings" :pack="findings" @close="findings = undefined" />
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

.chosen :deep(svg) {
  display: block;
  width: 100%;
  max-height: 300px;
  border-radius: 12px;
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

.pack {
  align-items: center;
}

.pack span {
  flex: 1;
  overflow-wrap: anywhere;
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
    padding: 10px 16px;
    background: var(--ground);
  }
}
</style>
