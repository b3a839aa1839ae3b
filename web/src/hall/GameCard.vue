<script setup lang="ts">
import { backend } from "../backend";
import type { GameInfo } from "../backend/wire";
import { gameClients } from "../games/registry";
import logo from "../ui/logo.svg?inline";
import HallCard from "./HallCard.vue";
import { choosePicture } from "./pictures";

const { game } = defineProps<{ game: GameInfo }>();
const client = gameClients.get(game.name);
const shortcuts = client?.shortcuts.filter(
  ({ options }) => backend.hasServer || !options.seats?.includes("invite"),
);
</script>

<template>
  <HallCard :title="game.title" :blurb="game.blurb" :to="`/new/${game.name}`" action="Play">
    <template #cover>
      <component :is="client.cover" v-if="client" />
      <img v-else :src="logo" alt="" width="96" height="96">
    </template>
    <template #buttons>
      <RouterLink
        v-for="{ title, options } in shortcuts"
        :key="title"
        class="button"
        :to="{ path: `/start/${game.name}`, query: options }"
      >
        {{ title }}
      </RouterLink>
    </template>
    <p v-if="client?.optionsForPicture" class="quiet">
      Or <button type="button" class="link" @click="choosePicture">choose a photo</button
      ><span class="drop">, or drop or paste one here</span>.
    </p>
    <p v-if="client?.pages.length" class="pages">
      <RouterLink v-for="{ title, path } in client.pages" :key="path" class="link" :to="path">{{
        title
      }}</RouterLink>
    </p>
  </HallCard>
</template>

<style scoped>
.pages {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 20px;
}

@media (pointer: coarse) {
  .drop {
    display: none;
  }
}
</style>
