<!-- The tile as a game draws it, among six others, in each of its rotations. -->
<script setup lang="ts">
import { computed, ref, useId } from "vue";
import type { TilePreview } from "../../../../backend/wire";
import IconButton from "../../../../ui/IconButton.vue";
import { count } from "../../../../ui/text";
import { useAnswer } from "../../../../workshop/answers";
import PartHeading from "../../../../workshop/PartHeading.vue";
import MapPicture from "../MapPicture.vue";
import { useDemonwebWorkshop } from "../pack";

const { index } = defineProps<{ index: number }>();
const { pack, findings, ask } = useDemonwebWorkshop();

const SIDES = 6;

const group = useId();
const rotation = ref(0);
const deal = ref(0);
const isFaulty = (at: number) => findings.value.levelOf(["tiles", at]) === "fault";

// The question is text, so that a change elsewhere in the pack does not ask it again.
const question = computed(() => {
  const { tiles, orientation } = pack.value;
  const others = tiles.filter((tile, at) => tile.id !== tiles[index].id && !isFaulty(at));
  const ringFirst = [
    ...others.filter(({ category }) => category === "C"),
    ...others.filter(({ category }) => category !== "C"),
  ];
  const first = (deal.value * SIDES) % Math.max(1, others.length);
  const around = [...ringFirst.slice(first), ...ringFirst.slice(0, first)].slice(0, SIDES);
  return JSON.stringify({ orientation, tiles: [tiles[index], ...around], rotation: rotation.value });
});
const { answer, failure, isCurrent } = useAnswer(
  () => question.value,
  (text) => ask<TilePreview>("tile", JSON.parse(text)),
);
</script>

<template>
  <section class="stack" aria-label="Among its neighbours">
    <PartHeading title="Among its neighbours" noun="tile" />
    <div class="turns">
      <div class="pills" role="radiogroup" aria-label="Rotation">
        <label v-for="turn in SIDES" :key="turn" class="button">
          <input v-model="rotation" class="unseen" type="radio" :name="group" :value="turn - 1">
          {{ (turn - 1) * 60 }}°
          <small v-if="answer && !failure">{{ count(answer.links[turn - 1], "link") }}</small>
        </label>
      </div>
      <IconButton icon="dice" label="Other neighbours" @click="deal++" />
    </div>
    <MapPicture
      :svg="answer?.svg"
      label="The tile in the middle of its neighbours"
      :failure="failure && isFaulty(index) ? 'The tile is drawn here once its faults are mended.' : failure"
      :outdated="!isCurrent"
    />
  </section>
</template>

<style scoped>
.turns {
  display: flex;
  gap: 4px;
}

.pills {
  flex: 1;
  gap: 2px;
}

.pills > .button {
  position: relative;
  flex-direction: column;
  gap: 0;
  line-height: 1.15;
}

small {
  font-size: 0.75rem;
  font-weight: 400;
}

.turns > .button {
  padding: 0 9px;
}
</style>
