<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { hallInfo } from "../common/api";
import { report } from "../common/notices";
import { capitalised } from "../common/words";
import { clients, type Options } from "../games";
import HallHeader from "./HallHeader.vue";
import PlainSetup from "./PlainSetup.vue";
import { createTable } from "./tables";

const { game } = defineProps<{ game: string }>();
const router = useRouter();
const setup = clients.get(game)?.setup;
const title = ref(capitalised(game));
const busy = ref(false);

async function start(options: Options, seats?: string[]): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  try {
    await router.push(await createTable(game, options, seats));
  } finally {
    busy.value = false;
  }
}

hallInfo().then(({ games }) => {
  title.value = games.find(({ name }) => name === game)?.title ?? game;
  document.title = `${title.value} · Tilehall`;
}, report);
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
