<script setup lang="ts">
import HallHeader from "../../../hall/HallHeader.vue";
import ListIntro from "../../../hall/ListIntro.vue";
import AppIcon from "../../../ui/AppIcon.vue";
import LoadingNote from "../../../ui/LoadingNote.vue";
import { useLoading } from "../../../ui/loading";
import { thumbnailUrl } from "../../../ui/pictures";
import { useOpenPuzzle } from "../openPuzzle";
import { chapters, levels, loadCourse, nextLevel, numberOf, totalStars } from "./course";
import StarRow from "./StarRow.vue";
import { MOST_STARS, starsOf } from "./stars";

const { failure, load } = useLoading(loadCourse);
const { open } = useOpenPuzzle();

document.title = "Course · Tilehall";
</script>

<template>
  <div class="page">
    <HallHeader heading="Course" />
    <LoadingNote v-if="!chapters.length" activity="Opening the course…" :failure="failure" @retry="load" />
    <main v-else>
      <ListIntro>
        <p class="quiet">
          From one turn to any shuffled board. Par, the fewest moves possible, earns three stars. You have
          {{ totalStars }} of
          {{ MOST_STARS * levels.length }}.
        </p>
        <button v-if="nextLevel" type="button" class="button primary" @click="open({ level: nextLevel.id })">
          <AppIcon name="play" />{{ numberOf(nextLevel.id) }}. {{ nextLevel.title }}
        </button>
        <RouterLink
          v-else
          class="button primary"
          to="/start/unscramble?picture=reef&cells=30&scramble=random"
        >
          Try a shuffled picture
        </RouterLink>
      </ListIntro>
      <section v-for="chapter in chapters" :key="chapter.title" :aria-label="chapter.title">
        <img :src="thumbnailUrl(chapter.picture)" alt="" loading="lazy">
        <div>
          <h2>{{ chapter.title }}</h2>
          <p class="quiet">{{ chapter.idea }}</p>
        </div>
        <div class="levels">
          <button
            v-for="{ id, title } in chapter.levels"
            :key="id"
            type="button"
            class="button"
            :aria-current="id === nextLevel?.id ? 'step' : undefined"
            @click="open({ level: id })"
          >
            <span><b>{{ numberOf(id) }}</b> {{ title }}</span>
            <StarRow :stars="starsOf(id)" />
          </button>
        </div>
      </section>
    </main>
  </div>
</template>

<style scoped>
h2 {
  font-size: 1.25rem;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 1040px;
  margin: auto;
}

section {
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr);
  gap: 12px 16px;
  align-items: center;
  padding: clamp(12px, 2vw, 20px);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
}

img {
  width: 64px;
  height: 74px;
  object-fit: cover;
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
}

.levels {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  grid-column: 1 / -1;
  gap: 8px;
}

.levels .button {
  flex-wrap: wrap;
  gap: 2px 8px;
  justify-content: space-between;
  padding: 8px 12px;
  font-weight: 400;
  text-align: left;
  white-space: normal;
}

b {
  margin-right: 0.2em;
  font-weight: 600;
  color: var(--quiet);
}

.levels [aria-current] {
  border-color: var(--accent);
}

@media (min-width: 440px) {
  .levels .button {
    flex-direction: column;
    align-items: start;
  }
}
</style>
