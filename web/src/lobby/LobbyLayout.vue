<!-- The layout of the lobby and the invitation pages: the game's cover and a heading, beside the slot. -->
<script setup lang="ts">
import { shallowRef } from "vue";
import { backend } from "../backend";
import type { GameInfo } from "../backend/wire";
import { gameClients } from "../games/registry";
import HallHeader from "../hall/HallHeader.vue";
import logo from "../ui/logo.svg?inline";
import { capitalised } from "../ui/text";

const { game } = defineProps<{ game: string; heading: string; about: string }>();

const client = gameClients.get(game);
const card = shallowRef<GameInfo>();

client?.preload();
backend.hallInfo().then(
  ({ games }) => {
    card.value = games.find(({ name }) => name === game);
  },
  // If this fails, the game's name stands in for its title.
  () => {},
);
</script>

<template>
  <div class="page" :class="client?.themeClass">
    <HallHeader>
      <span class="quiet" aria-hidden="true">/</span>
      <span>{{ card?.title ?? capitalised(game) }}</span>
    </HallHeader>
    <main>
      <div class="lead">
        <div class="cover" aria-hidden="true">
          <component :is="client.cover" v-if="client" />
          <img v-else :src="logo" alt="" width="96" height="96">
        </div>
        <h1>{{ heading }}</h1>
        <p class="quiet">{{ about }}</p>
        <slot name="aside" />
      </div>
      <div class="body"><slot /></div>
    </main>
  </div>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);
  gap: 20px 40px;
  align-items: start;
}

.lead,
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  overflow-wrap: anywhere;
}

.cover {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  aspect-ratio: 16 / 9;
  margin-bottom: 8px;
  overflow: hidden;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: 24px;
  box-shadow: var(--shadow);
}

h1 {
  font-size: clamp(1.6rem, 3vw, 2.2rem);
}

.body > :deep(.box) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  padding: clamp(14px, 2vw, 20px);
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 20px;
}

@media (max-width: 860px) {
  main {
    grid-template-columns: minmax(0, 1fr);
  }

  .lead {
    gap: 8px;
  }

  .cover {
    aspect-ratio: 3 / 1;
    border-radius: 20px;
  }

  /* The invitation should be in sight without scrolling. */
  .lead:has(> .buttons) .cover {
    display: none;
  }
}
</style>
