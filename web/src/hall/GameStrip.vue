<!-- A slim choice of game, for when the tables that wait would push the games' cards out of sight. -->
<script setup lang="ts">
import type { GameInfo } from "../backend/wire";
import { gameClients } from "../games/registry";

defineProps<{ games: GameInfo[] }>();
</script>

<template>
  <nav aria-label="New game">
    <RouterLink
      v-for="{ name, title } in games"
      :key="name"
      :to="`/new/${name}`"
      :aria-label="`New game of ${title}`"
    >
      <span class="cover" aria-hidden="true"><component :is="gameClients.get(name)?.cover" /></span>
      <span class="title">{{ title }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
  gap: clamp(8px, 1.2vw, 14px);
}

a {
  position: relative;
  height: clamp(72px, 8vw, 96px);
  overflow: hidden;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

a:hover {
  border-color: var(--accent);
}

.cover {
  display: block;
  height: 100%;
}

.title {
  position: absolute;
  inset: auto 0 0;
  padding: 14px 10px 4px;
  font-size: clamp(0.95rem, 1.6vw, 1.25rem);
  font-weight: 600;
  background: linear-gradient(transparent, rgb(8 9 14 / 0.92) 55%);
}
</style>
