<script setup lang="ts">
import { computed, ref } from "vue";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import IdField from "../../../../workshop/form/IdField.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import type { Values } from "../../../../workshop/values";
import { type Tile, tileTitle, useDemonwebWorkshop } from "../pack";
import GraphBoard from "./GraphBoard.vue";
import GraphTools from "./GraphTools.vue";
import { type Ground, newLocation, withPathToggled } from "./graph";
import LocationForm from "./LocationForm.vue";
import StrayLinks from "./StrayLinks.vue";
import TileNeighbours from "./TileNeighbours.vue";
import { tileWithShort, useTiles } from "./tiles";

const { index, ground } = defineProps<{ index: number; ground: Ground }>();
const { pack, findings, models, edit, show, shownIndex } = useDemonwebWorkshop();
const tiles = useTiles();

const isJoining = ref(false);
const path = computed(() => ["tiles", index]);
const tile = computed(() => pack.value.tiles[index]);
const locations = computed(() => tile.value.locations);
const ports = computed(() => tile.value.edgeConnections ?? []);
const selected = computed(() => shownIndex([...path.value, "locations"], locations.value.length));
const pathTo = (location: number) => [...path.value, "locations", location];

function add(kind: "site" | "tunnel"): void {
  const at = pathTo(locations.value.length);
  edit(at, newLocation(kind, ground, locations.value));
  show(...at);
}

function remove(location: number): void {
  if (locations.value.length > 1) edit(path.value, tileWithShort(tile.value, location, undefined));
}

function setPort(edge: string, location: string | undefined): void {
  const others = ports.value.filter((port) => port.edge !== edge);
  edit([...path.value, "edgeConnections"], location ? [...others, { edge, location }] : others);
}

/** A new triad starts with the tile's first three sites. */
function withTriadFilled(changed: Tile): Tile {
  if (!changed.specialRules || tile.value.specialRules) return changed;
  const sites = locations.value.filter(({ points }) => points);
  const filled = changed.specialRules.sites.map((_, at) => sites[at]?.short ?? "");
  return { ...changed, specialRules: { ...changed.specialRules, sites: filled } };
}

function change(values: Values, typedIn?: string): void {
  const changed = withTriadFilled(values as unknown as Tile);
  if (changed.category === tile.value.category) edit(path.value, changed, typedIn);
  else tiles.recategorise(index, changed);
}
</script>

<template>
  <div class="beside">
    <div class="stack drawing">
      <PartHeading
        :title="tileTitle(tile)"
        noun="tile"
        @copy="tiles.copy(index)"
        @delete="tiles.remove(index)"
      />
      <GraphTools
        v-model="isJoining"
        has-ports
        :is-full="locations.length >= models.mostOf('Tile', 'locations')"
        @add="add"
      />
      <GraphBoard
        :key="index"
        class="tile"
        :ground="ground"
        :locations="locations"
        :paths="tile.paths ?? []"
        :owners="Object.fromEntries(ports.map(({ edge, location }) => [edge, location]))"
        :selected="selected"
        :is-joining="isJoining"
        :levels="locations.map((_, at) => findings.levelOf(pathTo(at)))"
        @select="show(...pathTo($event))"
        @move="(at, to, typedIn) => edit([...pathTo(at), 'position'], to, typedIn)"
        @remove="remove"
        @join="(one, other) => edit([...path, 'paths'], withPathToggled(tile.paths ?? [], one, other))"
        @port="setPort"
      />
      <FindingNotes :findings="[...findings.at(path), ...findings.at([...path, 'locations'])]" />
      <StrayLinks :path="[...path, 'paths']" noun="path" />
      <StrayLinks :path="[...path, 'edgeConnections']" noun="port" />
    </div>
    <div :key="index" class="stack">
      <LocationForm
        :key="selected"
        :location="locations[selected]"
        :path="pathTo(selected)"
        :shorts="locations.map(({ short }) => short)"
        :on-delete="locations.length > 1 ? () => remove(selected) : undefined"
        @change="(location, typedIn) => edit(pathTo(selected), location, typedIn)"
        @rename="edit(path, tileWithShort(tile, selected, $event))"
      />
      <section class="box stack" aria-label="The tile">
        <PartHeading title="The tile" noun="tile" />
        <div class="fields">
          <ObjectFields
            class="whole-row"
            model="Tile"
            :path="path"
            :value="tile"
            :only="['region', 'category', 'about', 'specialRules']"
            @change="change"
          />
          <IdField
            label="Code"
            :value="tile.id"
            :taken="pack.tiles.map(({ id }) => id)"
            :path="[...path, 'id']"
            @rename="tiles.rename(index, $event)"
          />
        </div>
      </section>
    </div>
    <TileNeighbours class="neighbours" :index="index" />
  </div>
</template>

<style scoped>
.drawing {
  gap: 6px;
}

/* The whole tile fits on the screen, with room for its ports. */
.tile {
  justify-self: center;
  width: min(100% - 40px, max(280px, (100dvh - 320px) * 0.866));
  margin: 14px 0 20px;
}

@container (min-width: 720px) {
  .drawing + .stack {
    grid-row: span 2;
  }
}
</style>
