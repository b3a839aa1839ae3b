<script setup lang="ts">
import { ref, shallowRef } from "vue";
import { get, hallInfo, request, thumbnailUrl } from "../../common/api";
import { causeOf, sentence } from "../../common/words";
import type { Options } from "../../games";
import type { PictureCard, UnscrambleForm } from "../../wire";
import TroubleCard from "../TroubleCard.vue";
import { type Choices, lastChoices, optionsOf } from "./choices";
import SetupForm from "./SetupForm.vue";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [Options] }>();

const loaded = shallowRef<{ form: UnscrambleForm; gallery: PictureCard[]; initial: Choices }>();
const trouble = ref("");

async function load(): Promise<void> {
  const [{ gallery }, form] = await Promise.all([hallInfo(), get<UnscrambleForm>("/api/games/unscramble")]);
  const suitsScreen = ({ width, height }: PictureCard) => width < height === innerWidth < innerHeight;
  const picture = (gallery.find(suitsScreen) ?? gallery[0]).id;
  const operators = form.operators.map(({ id }) => id);
  const initial = { picture, cells: form.cells, scramble: form.scramble, operators, ...lastChoices.read() };
  // The last picture may have been deleted with its game.
  if (initial.picture) {
    await request(thumbnailUrl(initial.picture), { cache: "no-cache" }).catch(() => {
      initial.picture = picture;
    });
  }
  loaded.value = { form, gallery, initial };
}

function start(choices: Choices): void {
  // The lesson is taken once, so it does not become the default.
  if (choices.scramble !== "lesson") lastChoices.write(choices);
  emit("start", optionsOf(choices));
}

function open(): void {
  load().catch((error) => {
    trouble.value = sentence(causeOf(error));
  });
}

open();
</script>

<template>
  <SetupForm v-if="loaded" v-bind="loaded" :busy="busy" @start="start" />
  <TroubleCard
    v-else-if="trouble"
    class="alone"
    title="The puzzles cannot be listed"
    :cause="trouble"
    @retry="open"
  />
</template>

<style scoped>
.trouble.alone {
  margin-top: 15vh;
}
</style>
