<script setup lang="ts">
import { computed } from "vue";
import FindingNotes from "../../../../workshop/FindingNotes.vue";
import ObjectFields from "../../../../workshop/form/ObjectFields.vue";
import PartHeading from "../../../../workshop/PartHeading.vue";
import type { Path, Values } from "../../../../workshop/values";
import { type Slot, tileTitle, useDemonwebWorkshop } from "../pack";
import { newSlot } from "./slots";

const { value, path } = defineProps<{ value: Slot; path: Path; onDelete?: () => void }>();
const { pack, findings, edit } = useDemonwebWorkshop();

const pool = computed({ get: () => value.tilePool, set: (ids) => edit([...path, "tilePool"], ids) });

/** Every tile, and any id in the pool that names none, so that it can be unticked. */
const offered = computed(() => {
  const titles = new Map(pack.value.tiles.map((tile) => [tile.id, tileTitle(tile)]));
  return new Map([
    ...value.tilePool.filter((id) => !titles.has(id)).map((id) => [id, id] as const),
    ...titles,
  ]);
});

const setCategory = ({ category }: Values) =>
  edit(path, newSlot(pack.value, value.position, category as string | undefined));
</script>

<template>
  <section class="box stack" aria-label="The chosen slot">
    <PartHeading title="The chosen slot" noun="slot" :on-delete="onDelete" />
    <ObjectFields model="Slot" :path="path" :value="value" :only="['category']" @change="setCategory" />
    <FindingNotes :findings="findings.within(path)" />
    <fieldset>
      <legend>Its pool</legend>
      <div class="chips">
        <label v-for="[ id, title ] in offered" :key="id" class="button">
          <input v-model="pool" type="checkbox" :value="id"><span>{{ title }}</span>
        </label>
      </div>
    </fieldset>
  </section>
</template>

<style scoped>
.chips {
  max-height: 420px;
  overflow-y: auto;
}

.chips span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
