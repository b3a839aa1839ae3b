<!-- One map that the layout gives. -->
<script setup lang="ts">
import { ref } from "vue";
import { base64Of } from "../../../../hall/files";
import IconButton from "../../../../ui/IconButton.vue";
import { useAnswer } from "../../../../workshop/answers";
import PartHeading from "../../../../workshop/PartHeading.vue";
import { nameOf } from "../../../../workshop/values";
import { makeMap } from "../../packs";
import MapPicture from "../MapPicture.vue";
import { useDemonwebWorkshop } from "../pack";

const { name } = defineProps<{ name: string }>();
const { pack, findings } = useDemonwebWorkshop();

const seed = ref(1);

const { answer, failure, isCurrent } = useAnswer(
  () => {
    const { orientation, tiles, layouts } = pack.value;
    const ids = new Set(layouts[name]?.layout.flatMap(({ tilePool }) => tilePool));
    // Only what the map needs is sent, so that a fault elsewhere in the pack does not stop it.
    const part = {
      orientation,
      tiles: tiles.filter(({ id }) => ids.has(id)),
      layouts: { [name]: layouts[name] },
    };
    return { part, request: { layout: nameOf(name), seed: seed.value } };
  },
  async ({ part, request }) =>
    makeMap({ file: { base64: await base64Of(new Blob([JSON.stringify(part)])) } }, request),
);
</script>

<template>
  <section class="stack" aria-label="A map from it">
    <div class="title">
      <PartHeading title="A map from it" noun="map" />
      <IconButton icon="dice" label="Another map" @click="seed++">Another</IconButton>
    </div>
    <MapPicture
      :svg="answer?.svg"
      label="A map from this layout"
      :failure="
        failure && findings.levelOf(['layouts', name]) === 'fault'
          ? 'A map is drawn here once the faults are mended.'
          : failure
      "
      :outdated="!isCurrent"
    />
  </section>
</template>

<style scoped>
.title {
  display: flex;
  justify-content: space-between;
}
</style>
