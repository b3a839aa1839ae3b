<!-- A table's small picture in the hall: its photo, or its sides' figures, or a part of its game's cover. -->
<script setup lang="ts">
import { computed } from "vue";
import { backend } from "../backend";
import type { TableSummary } from "../backend/wire";
import { gameClients } from "../games/registry";
import logo from "../ui/logo.svg?inline";
import { thumbnailUrl } from "../ui/pictures";

const { table } = defineProps<{ table: TableSummary }>();

const client = computed(() => gameClients.get(table.game));
/** Each table shows another part of the cover, by its id, so that the rows of one game differ. */
const part = computed(() =>
  [0, 1].map((at) => `${10 + (Number.parseInt(table.id[at], 16) || 0) * 5}%`).join(" "),
);
</script>

<template>
  <span class="picture" aria-hidden="true">
    <img v-if="table.picture" :src="thumbnailUrl(table.picture)" alt="" loading="lazy">
    <span v-else-if="table.progress?.assets.length" class="figures">
      <img
        v-for="(name, at) in table.progress.assets"
        :key="at"
        :src="backend.assetUrl(table.game, name)"
        alt=""
        loading="lazy"
      >
    </span>
    <span v-else-if="client && !client.optionsForPicture" class="part" :style="{ transformOrigin: part }">
      <component :is="client.cover" />
    </span>
    <img v-else :src="logo" alt="" class="plain">
    <span
      v-if="!table.over && table.progress?.done"
      class="done"
      :style="{ '--done': table.progress.done }"
    />
  </span>
</template>

<style scoped>
.picture {
  position: relative;
  flex: none;
  width: clamp(68px, 22cqw, 92px);
  height: 72px;
  overflow: hidden;
  background: var(--raised);
  border-radius: 8px;
}

.picture > :not(.done) {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.picture > .plain {
  padding: 16px;
  object-fit: contain;
}

.part {
  scale: 2;
}

.figures {
  background: radial-gradient(at 50% 100%, #3b4b7c, #151a30);
}

.figures img {
  position: absolute;
  bottom: -2px;
  left: calc(27% - 36px);
  width: 72px;
  height: 72px;
}

.figures img + img {
  left: calc(73% - 36px);
  scale: -1 1;
}

.done {
  position: absolute;
  inset: auto 0 0;
  height: 5px;
  background: linear-gradient(to right, var(--accent) calc(100% * var(--done)), rgb(0 0 0 / 0.65) 0);
}
</style>
