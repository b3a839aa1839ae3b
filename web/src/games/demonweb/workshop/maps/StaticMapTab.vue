<script setup lang="ts">
import { computed, ref } from "vue";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import { type Path, withValue } from "../../../../workshop/values";
import MapPicture from "../MapPicture.vue";
import { useDemonwebWorkshop } from "../pack";
import GraphBoard from "./GraphBoard.vue";
import GraphTools from "./GraphTools.vue";
import { newLocation, positionOf, withPathToggled } from "./graph";
import LocationForm from "./LocationForm.vue";
import StrayLinks from "./StrayLinks.vue";
import { mapWithShort, SECTION_PATHS, sectionsOf, usePlacedMap, withLocations } from "./staticMap";

const { start, draft, findings, models, edit, show } = useDemonwebWorkshop();
const { map, preview, isPlacing } = usePlacedMap();

const TOP = ["staticMap"];
const SECTION_TITLES = ["Centre", "First wing", "Second wing"];
const ground = {
  box: start.staticBox,
  corners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  ports: {},
};

const isJoining = ref(false);
const entries = computed(() =>
  sectionsOf(map.value).flatMap(({ locations }, section) =>
    locations.map((location, at) => ({
      location,
      section,
      path: [...SECTION_PATHS[section], "locations", at],
    })),
  ),
);
const locations = computed(() => entries.value.map(({ location }) => location));
const selected = computed(() =>
  Math.max(
    0,
    entries.value.findIndex(({ path }) => path.every((step, at) => draft.shown.value[at + 1] === step)),
  ),
);
const chosen = computed(() => entries.value[selected.value]);
const sizeOf = (section: number) => sectionsOf(map.value)[section].locations.length;
const isFull = (section: number) => sizeOf(section) >= models.mostOf("Section", "locations");

// Every change writes the whole map, so the positions that are on the screen stay where they are.
const set = (path: Path, value: unknown, typedIn?: string) =>
  edit(TOP, withValue(map.value, path, value), typedIn);

function add(kind: "site" | "tunnel"): void {
  const { section, location } = chosen.value;
  const path = [...SECTION_PATHS[section], "locations", sizeOf(section)];
  set(path, newLocation(kind, ground, locations.value, positionOf(location)));
  show(...TOP, ...path);
}

function remove(index: number): void {
  const { section, location } = entries.value[index];
  if (sizeOf(section) > 1) edit(TOP, mapWithShort(map.value, location, undefined));
}

const section = computed({
  get: () => chosen.value.section,
  set(to) {
    const { location } = chosen.value;
    const path = [...SECTION_PATHS[to], "locations", sizeOf(to)];
    edit(
      TOP,
      withLocations(map.value, (all, at) =>
        at === to ? [...all, location] : all.filter((it) => it !== location),
      ),
    );
    show(...TOP, ...path);
  },
});

const layOut = () =>
  edit(
    TOP,
    withLocations(map.value, (all) => all.map(({ position: _, ...rest }) => rest)),
  );
</script>

<template>
  <div class="sheet">
    <div class="beside">
      <div class="stack">
        <GraphTools v-model="isJoining" :is-full="isFull(section)" @add="add">
          <button type="button" class="button" data-once @click="layOut">Lay it out for me</button>
        </GraphTools>
        <div class="scroller" :class="{ placing: isPlacing }" :inert="isPlacing">
          <GraphBoard
            :ground="ground"
            :locations="locations"
            :paths="map.paths"
            :selected="selected"
            :is-joining="isJoining"
            :levels="entries.map(({ path }) => findings.levelOf([...TOP, ...path]))"
            :sections="entries.map((entry) => entry.section)"
            @select="show(...TOP, ...entries[$event].path)"
            @move="(at, to, typedIn) => set([...entries[at].path, 'position'], to, typedIn)"
            @remove="remove"
            @join="(one, other) => set(['paths'], withPathToggled(map.paths, one, other))"
          />
        </div>
        <FindingNotes :findings="findings.at(TOP)" />
        <StrayLinks :path="[...TOP, 'paths']" noun="path" />
      </div>
      <div class="stack" :inert="isPlacing">
        <LocationForm
          :key="selected"
          :location="chosen.location"
          :path="[...TOP, ...chosen.path]"
          :shorts="locations.map(({ short }) => short)"
          :on-delete="sizeOf(section) > 1 ? () => remove(selected) : undefined"
          @change="(location, typedIn) => set(chosen.path, location, typedIn)"
          @rename="edit(TOP, mapWithShort(map, chosen.location, $event))"
        >
          <label class="field">
            Section
            <select v-model="section" :disabled="sizeOf(section) === 1">
              <option v-for="(title, at) in SECTION_TITLES" :key="at" :value="at" :disabled="isFull(at)">
                {{ title }}
              </option>
            </select>
          </label>
        </LocationForm>
        <section class="box stack" aria-label="Sections">
          <PartHeading title="Sections" noun="section" />
          <p class="hint">Two players use the centre. Three add one wing, and four add both.</p>
          <fieldset v-for="(it, at) in sectionsOf(map)" :key="at">
            <legend :style="{ color: `var(--section-${at})` }">{{ SECTION_TITLES[at] }}</legend>
            <ObjectFields
              model="Section"
              :path="[...TOP, ...SECTION_PATHS[at]]"
              :value="it"
              :only="['region', 'id']"
              @change="(changed, typedIn) => set(SECTION_PATHS[at], changed, typedIn)"
            />
          </fieldset>
        </section>
      </div>
      <section class="stack" aria-label="As a game draws it">
        <PartHeading title="As a game draws it" noun="map" />
        <MapPicture
          :svg="preview.answer.value?.svg"
          label="The static map for four players"
          :failure="
            preview.answer.value?.svg === null
              ? 'The map is drawn here once its faults are mended.'
              : preview.failure.value
          "
          :outdated="!preview.isCurrent.value"
        />
      </section>
    </div>
  </div>
</template>

<style scoped>
.beside {
  --columns: minmax(0, 1fr) 320px;
  --section-0: #b7a9f0;
  --section-1: #5fd4ff;
  --section-2: #ff9548;
  max-width: none;
}

@container (min-width: 720px) {
  .beside > :nth-child(2) {
    grid-row: span 2;
  }
}

/* On a small screen the map keeps a size at which its locations can be told apart, and it scrolls. */
.scroller {
  --mark-size: 0.68rem;
  max-height: 75dvh;
  overflow: auto;
}

.scroller > * {
  min-width: 800px;
  margin: 22px 24px;
}

.placing {
  opacity: 0.4;
}
</style>
