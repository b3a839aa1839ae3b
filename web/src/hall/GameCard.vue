<script setup lang="ts">
import logo from "../common/logo.svg";
import { clients } from "../games";
import type { GameCard } from "../wire";
import { choosePicture } from "./pictures";

const { game } = defineProps<{ game: GameCard }>();
const client = clients.get(game.name);
</script>

<template>
  <article>
    <div class="card">
      <RouterLink class="cover" :to="`/new/${game.name}`" :aria-label="`Set up ${game.title}`" tabindex="-1">
        <component :is="client.cover" v-if="client" />
        <img v-else :src="logo" alt="" width="96" height="96">
      </RouterLink>
      <div class="words">
        <h2>{{ game.title }}</h2>
        <p class="blurb quiet">{{ game.blurb }}</p>
        <div class="buttons">
          <RouterLink class="button primary play" :to="`/new/${game.name}`">Play</RouterLink>
          <RouterLink
            v-for="{ title, options } in client?.shortcuts"
            :key="title"
            class="button"
            :to="{ path: `/start/${game.name}`, query: options }"
          >
            {{ title }}
          </RouterLink>
        </div>
        <p v-if="client?.optionsForPicture" class="quiet">
          Or <button type="button" class="choose" @click="choosePicture">choose a photo</button
          ><span class="drop">, or drop or paste one anywhere</span>.
        </p>
      </div>
    </div>
  </article>
</template>

<style scoped>
article {
  container-type: inline-size;
}

.card {
  display: grid;
  height: 100%;
  overflow: hidden;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 24px;
  box-shadow: var(--shadow);
}

.cover {
  display: grid;
  place-items: center;
  aspect-ratio: 3 / 2;
  overflow: hidden;
  background: var(--raised);
}

.words {
  display: grid;
  gap: 16px;
  align-content: center;
  padding: clamp(20px, 3.4cqw, 44px);
}

h2 {
  font-size: clamp(1.8rem, 4.2cqw, 3.2rem);
}

.blurb {
  font-size: 1.12rem;
}

.play {
  padding: 0 1.9em;
}

.choose {
  padding: 0;
  color: var(--accent);
  text-decoration: underline;
  text-underline-offset: 3px;
  cursor: pointer;
  background: none;
  border: 0;
}

@container (min-width: 760px) {
  .card {
    grid-template-columns: 1fr minmax(360px, 36%);
  }
}

@media (pointer: coarse) {
  .drop {
    display: none;
  }
}
</style>
