<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { hallInfo } from "../backend/api";
import { clients, type Options } from "../games/registry";
import { useErrand } from "../ui/errand";
import { useGone } from "../ui/listen";
import { capitalised } from "../ui/words";
import HallHeader from "./HallHeader.vue";
import PlainSetup from "./PlainSetup.vue";
import { createTable } from "./tables";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
const setup = clients.get(game)?.setup;
const title = ref(capitalised(game));
const { busy, run } = useErrand();
const gone = useGone();

const start = (options: Options, seats?: string[]) =>
  run(async () => {
    const table = await createTable(game, options, seats);
    if (!gone()) await router.push(table);
  });

// The form says why, if the server cannot be reached.
hallInfo().then(
  ({ games }) => {
    title.value = games.find(({ name }) => name === game)?.title ?? game;
    document.title = `${title.value} · Tilehall`;
  },
  () => {},
);
</script>

<template>
  <div class="page" :class="clients.get(game)?.mood">
    <HallHeader>
      <span class="quiet" aria-hidden="true">/</span>
      <h1>{{ title }}</h1>
    </HallHeader>
    <main>
      <component :is="setup" v-if="setup" :busy="busy" @start="start" />
      <PlainSetup v-else :game="game" :busy="busy" @start="start" />
    </main>
  </div>
</template>

<style scoped>
h1 {
  font-size: inherit;
  font-weight: 400;
}
</style>
