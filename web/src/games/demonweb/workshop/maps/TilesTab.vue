<script setup lang="ts">
import { computed } from "vue";
import PartList from "../../../../workshop/PartList.vue";
import { entryOf } from "../../../../workshop/values";
import { CATEGORIES, tileTitle, useDemonwebWorkshop } from "../pack";
import TileEditor from "./TileEditor.vue";
import TileThumbnail from "./TileThumbnail.vue";
import { useTiles } from "./tiles";

const { pack, start, models, shownIndex } = useDemonwebWorkshop();
const { addNew } = useTiles();

const ground = computed(() => start.geometries[pack.value.orientation]);
const current = computed(() => shownIndex(["tiles"], pack.value.tiles.length));
const parts = computed(() =>
  pack.value.tiles.map((tile, index) => ({
    tile,
    path: ["tiles", index],
    title: tileTitle(tile),
    detail: [tile.id, entryOf(CATEGORIES, tile.category ?? "")].filter(Boolean).join(" · "),
  })),
);
</script>

<template>
  <div class="with-list">
    <PartList
      v-slot="{ part }"
      noun="tile"
      :parts="parts"
      :current="current"
      :is-full="parts.length >= models.mostOf('Pack', 'tiles')"
      @add="addNew"
    >
      <TileThumbnail :tile="part.tile" :ground="ground" />
    </PartList>
    <div class="sheet"><TileEditor v-if="parts.length" :index="current" :ground="ground" /></div>
  </div>
</template>
