<script setup lang="ts">
import { shallowRef } from "vue";
import { get, hallInfo, nullIf, request, thumbnailUrl } from "../../../backend/api";
import type { PictureInfo, UnscrambleForm } from "../../../backend/wire";
import { useLoading } from "../../../ui/loading";
import WaitingNote from "../../../ui/WaitingNote.vue";
import type { Options } from "../../registry";
import { type Choices, lastChoices, optionsOf } from "./choices";
import SetupForm from "./SetupForm.vue";

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [Options] }>();

const loaded = shallowRef<{ form: UnscrambleForm; gallery: PictureInfo[]; initial: Choices }>();

const { trouble, load } = useLoading(async () => {
  const [{ gallery }, form] = await Promise.all([hallInfo(), get<UnscrambleForm>("/api/games/unscramble")]);
  const suitsScreen = ({ width, height }: PictureInfo) => width < height === innerWidth < innerHeight;
  const picture = (gallery.find(suitsScreen) ?? gallery[0]).id;
  const operators = form.operators.map(({ id }) => id);
  const initial = { picture, cells: form.cells, scramble: form.scramble, operators, ...lastChoices.read() };
  // The last picture may have been deleted with its game.
  const find = (id: string) => request(thumbnailUrl(id), { cache: "no-cache" }).catch(nullIf(404));
  if (initial.picture && !(await find(initial.picture))) initial.picture = picture;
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
  <WaitingNote v-else doing="Hanging the pictures…" :trouble="trouble" @retry="load" />
</template>
