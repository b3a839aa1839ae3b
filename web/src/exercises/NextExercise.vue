<!-- The hall's offer for a game that has lessons: those first, and then its puzzles or a real game. -->
<script setup lang="ts">
import { computed } from "vue";
import type { GameInfo } from "../backend/wire";
import NextCard from "../hall/NextCard.vue";
import { countDone, resultOf } from "./progress";
import { firstGameRoute, lessonRoute, puzzleRoute } from "./routes";

const { game } = defineProps<{ game: GameInfo }>();
const { name, title, lessons, puzzles } = game;

const solved = computed(() => countDone(name, puzzles));
const learnt = computed(() => countDone(name, lessons));
const isLearning = computed(() => !solved.value && !resultOf(name, lessons[lessons.length - 1].id));
</script>

<template>
  <NextCard
    v-if="isLearning"
    :to="lessonRoute(name)"
    icon="book"
    :title="`Learn ${title}`"
    :detail="learnt ? `${learnt} of ${lessons.length} lessons done` : 'In five minutes'"
    :done="false"
  />
  <NextCard
    v-else-if="puzzles.length"
    :to="puzzleRoute(name)"
    icon="crown"
    :title="`${title} puzzles`"
    :detail="solved ? `${solved} of ${puzzles.length} solved` : 'Win in one turn'"
    :done="solved === puzzles.length"
  />
  <NextCard
    v-else
    :to="firstGameRoute(name)"
    icon="bot"
    :title="`Play ${title}`"
    detail="Beat the easy bot"
    :done="false"
  />
</template>
