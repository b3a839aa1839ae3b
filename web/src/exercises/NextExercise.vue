<!-- The hall's offer for a game that has lessons: those first, and then its puzzles or the next bot to beat. -->
<script setup lang="ts">
import { computed } from "vue";
import type { GameInfo } from "../backend/wire";
import NextCard from "../hall/NextCard.vue";
import { countDone, hasBeaten, resultOf } from "./progress";
import { botGameRoute, lessonRoute, puzzleRoute } from "./routes";

const { game } = defineProps<{ game: GameInfo }>();
const { name, title, lessons, puzzles } = game;

const solved = computed(() => countDone(name, puzzles));
const learnt = computed(() => countDone(name, lessons));
const levels = game.bots.map(({ level }) => level).filter((level) => level !== "random");
const beaten = computed(() => levels.findLastIndex((level) => hasBeaten(name, level)) + 1);
const rival = computed(() => levels.at(beaten.value) ?? levels.at(-1));
const isLearning = computed(
  () => !solved.value && !beaten.value && !resultOf(name, lessons[lessons.length - 1].id),
);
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
    :to="botGameRoute(name, rival)"
    icon="bot"
    :title="`Play ${title}`"
    :detail="beaten < levels.length ? `Beat the ${rival} bot` : `You beat ${rival}`"
    :done="beaten === levels.length"
  />
</template>
