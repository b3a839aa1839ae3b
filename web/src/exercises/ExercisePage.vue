<!-- Opens a lesson or a puzzle. With no id, it opens the lesson that the player has got to. -->
<script setup lang="ts">
import { ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { backend } from "../backend";
import { gameClients } from "../games/registry";
import { useLoading } from "../ui/loading";
import MessagePage from "../ui/MessagePage.vue";
import NotFoundPage from "../ui/NotFoundPage.vue";
import { useUnmounted } from "../ui/unmounted";
import ExerciseTable from "./ExerciseTable.vue";
import { Exercise } from "./exercise";
import { type ExerciseKind, nextToDo } from "./progress";
import { lessonRoute } from "./routes";

const { game, kind, id } = defineProps<{ game: string; kind: ExerciseKind; id?: string }>();

const [router, unmounted] = [useRouter(), useUnmounted()];
const exercise = shallowRef<Exercise>();
const isMissing = ref(false);

gameClients.get(game)?.preload();
const { failure, load } = useLoading(async () => {
  const info = (await backend.hallInfo()).games.find(({ name }) => name === game);
  const listed = (kind === "lesson" ? info?.lessons : info?.puzzles) ?? [];
  const wanted = id ? listed.find((it) => it.id === id) : (nextToDo(game, listed) ?? listed.at(0));
  if (unmounted()) return;
  if (!info || !wanted) isMissing.value = true;
  else if (!id) await router.replace(lessonRoute(game, wanted.id));
  else {
    document.title = `${wanted.title} · Tilehall`;
    exercise.value = await Exercise.open(info, kind, id);
  }
});
</script>

<template>
  <ExerciseTable v-if="exercise" :exercise="exercise" />
  <NotFoundPage v-else-if="isMissing" />
  <MessagePage v-else-if="failure" :title="`The ${kind} cannot be opened`" :detail="failure">
    <button type="button" class="button primary" @click="load">Try again</button>
  </MessagePage>
  <MessagePage v-else title="Setting the table…" waiting />
</template>
