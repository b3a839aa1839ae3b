<!-- The list of Skirmish's puzzles. -->
<script setup lang="ts">
import { computed, shallowRef } from "vue";
import { backend } from "../../backend";
import type { PuzzleInfo, SkirmishForm } from "../../backend/wire";
import { countDone, nextToDo, resultOf } from "../../exercises/progress";
import { lessonRoute, puzzleRoute } from "../../exercises/routes";
import HallHeader from "../../hall/HallHeader.vue";
import ListIntro from "../../hall/ListIntro.vue";
import AppIcon from "../../ui/AppIcon.vue";
import LoadingNote from "../../ui/LoadingNote.vue";
import { useLoading } from "../../ui/loading";
import { capitalised } from "../../ui/text";
import { gameClients } from "../registry";
import { type Catalogue, indexCatalogue } from "./catalogue";
import { pictureUrlOf } from "./pictures";
import "./theme.css";

const GAME = "skirmish";
const RESULTS = {
  done: { icon: "check", label: "Solved" },
  hinted: { icon: "bulb", label: "Solved with hints" },
} as const;

const puzzles = shallowRef<PuzzleInfo[]>([]);
const catalogue = shallowRef<Catalogue>();
const { failure, load } = useLoading(async () => {
  const [{ games }, form] = await Promise.all([backend.hallInfo(), backend.setupForm<SkirmishForm>(GAME)]);
  puzzles.value = games.find(({ name }) => name === GAME)?.puzzles ?? [];
  catalogue.value = indexCatalogue(form.catalogue);
  gameClients.get(GAME)?.preload();
});

const rows = computed(() =>
  puzzles.value.map((puzzle, at) => {
    const result = resultOf(GAME, puzzle.id);
    return { ...puzzle, number: at + 1, result: result && RESULTS[result] };
  }),
);
const difficulties = computed(() => new Set(puzzles.value.map(({ difficulty }) => difficulty)));
const next = computed(() => nextToDo(GAME, rows.value));

document.title = "Skirmish puzzles · Tilehall";
</script>

<template>
  <div class="page skirmish-theme">
    <HallHeader heading="Skirmish puzzles" />
    <LoadingNote v-if="!catalogue" activity="Opening the puzzles…" :failure="failure" @retry="load" />
    <main v-else>
      <ListIntro>
        <p class="quiet">
          Win in one turn, where the obvious way falls short. You have solved
          {{ countDone(GAME, puzzles) }} of
          {{ puzzles.length }}. New to the game?
          <RouterLink class="link" :to="lessonRoute(GAME)">Learn it first</RouterLink>.
        </p>
        <RouterLink v-if="next" class="button primary" :to="puzzleRoute(GAME, next.id)">
          <AppIcon name="play" />{{ next.number }}. {{ next.title }}
        </RouterLink>
      </ListIntro>
      <section v-for="difficulty in difficulties" :key="difficulty" :aria-label="capitalised(difficulty)">
        <h2>{{ capitalised(difficulty) }}</h2>
        <RouterLink
          v-for="{ id, number, title, faction, result } in rows.filter((it) => it.difficulty === difficulty)"
          :key="id"
          class="button"
          :class="{ next: id === next?.id }"
          :to="puzzleRoute(GAME, id)"
        >
          <img :src="pictureUrlOf(catalogue.cards[catalogue.factions[faction].general].picture)" alt="">
          <span
            >{{ number }}. {{ title }}
            <small class="quiet">{{ catalogue.factions[faction].name }}</small></span
          >
          <span
            v-if="result"
            :class="result.icon"
            role="img"
            :aria-label="result.label"
            :title="result.label"
          >
            <AppIcon :name="result.icon" />
          </span>
        </RouterLink>
      </section>
    </main>
  </div>
</template>

<style scoped>
main {
  display: grid;
  gap: 20px;
  max-width: 1040px;
  margin: auto;
}

section {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
  gap: 8px;
}

h2 {
  grid-column: 1 / -1;
  font-size: 1.25rem;
}

section .button {
  display: grid;
  grid-template-columns: 56px minmax(0, 1fr) auto;
  padding: 2px 12px 2px 4px;
  line-height: 1.2;
  text-align: left;
  white-space: normal;
  background: var(--panel);
}

section .next {
  border-color: var(--accent);
}

img {
  width: 56px;
  height: 56px;
}

small {
  display: block;
  font-weight: 400;
}

.check {
  color: var(--good);
}

.bulb {
  color: var(--suggested);
}
</style>
