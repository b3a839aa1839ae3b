<script setup lang="ts">
import { useRouter } from "vue-router";
import { gameClients } from "../games/registry";
import { cameFromInvitation } from "../lobby/routes";
import { capitalised } from "../ui/text";
import HallHeader from "./HallHeader.vue";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
const invited = cameFromInvitation();
const client = gameClients.get(game);
const title = `How to play ${capitalised(game)}`;

if (client?.rules) document.title = `${title} · Tilehall`;
else router.replace("/");
</script>

<template>
  <div class="page" :class="client?.themeClass">
    <HallHeader />
    <main v-if="client?.rules">
      <h1>{{ title }}</h1>
      <component :is="client.rules" />
      <button v-if="invited" type="button" class="button primary" @click="router.back()">
        Back to the invitation
      </button>
      <RouterLink v-else class="button primary" :to="`/new/${game}`">Set up a game</RouterLink>
    </main>
  </div>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px;
  justify-items: start;
  max-width: 812px;
  margin: auto;
}
</style>
