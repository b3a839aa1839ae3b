<script setup lang="ts">
import { shallowRef } from "vue";
import { backend } from "../../../backend";
import type { PictureInfo, UnscrambleForm } from "../../../backend/wire";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { useLoading } from "../../../ui/loading";
import type { Options } from "../../registry";
import { type Choices, lastChoices, optionsOf } from "./choices";
import SetupForm from "./SetupForm.vue";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [Options] }>();

const loaded = shallowRef<{ form: UnscrambleForm; gallery: PictureInfo[]; initial: Choices }>();

const { failure, load } = useLoading(async () => {
  const [{ gallery }, form] = await Promise.all([
    backend.hallInfo(),
    backend.setupForm<UnscrambleForm>("unscramble"),
  ]);
  const suitsScreen = ({ width, height }: PictureInfo) => width < height === innerWidth < innerHeight;
  const picture = (gallery.find(suitsScreen) ?? gallery[0]).id;
  const operators = form.operators.map(({ id }) => id);
  const initial = { picture, cells: form.cells, scramble: form.scramble, operators, ...lastChoices.read() };
  // The last picture may have been deleted with its game.
  if (initial.picture && !(await backend.hasPicture(initial.picture))) initial.picture = picture;
  loaded.value = { form, gallery, initial };
});

function start(choices: Choices): void {
  // The lesson is taken once, so it does not become the default.
  const { scramble, ...others } = choices;
  lastChoices.write(scramble === "lesson" ? others : choices);
  emit("start", optionsOf(choices));
}
</script>

<template>
  <SetupForm v-if="loaded" v-bind="loaded" :busy="busy" @start="start" />
  <LoadingNote v-else activity="Hanging the pictures…" :failure="failure" @retry="load" />
</template>
