<!-- For a game with no client of its own. If its form names no `seats`, it starts at once, on one screen. -->
<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { get, hallInfo } from "../common/api";
import { useGone } from "../common/listen";
import { useLoading } from "../common/loading";
import WaitingNote from "../common/WaitingNote.vue";
import type { Options } from "../games";
import SeatChoices from "./SeatChoices.vue";

const { game } = defineProps<{ game: string; busy: boolean }>();
defineEmits<{ start: [options: Options, seats: string[]] }>();

const router = useRouter();
const titles = ref<string[]>([]);
const seats = ref<string[]>([]);

const gone = useGone();

const { trouble, load } = useLoading(async () => {
  const [{ games }, form] = await Promise.all([
    hallInfo(),
    get<{ seats?: string[] }>(`/api/games/${encodeURIComponent(game)}`),
  ]);
  if (!Array.isArray(form.seats)) return gone() || router.replace(`/start/${game}`);
  const bot = games.find(({ name }) => name === game)?.bots.find(({ usual }) => usual);
  seats.value = form.seats.map((_, seat) => (seat && bot ? `bot:${bot.level}` : "me"));
  titles.value = form.seats;
});
</script>

<template>
  <form v-if="titles.length" @submit.prevent="$emit('start', {}, seats)">
    <fieldset class="panel">
      <legend>Players</legend>
      <SeatChoices v-slot="{ seat }" v-model="seats" :game="game">{{ titles[seat] }}</SeatChoices>
    </fieldset>
    <button type="submit" class="button primary" :disabled="busy">Start</button>
  </form>
  <WaitingNote v-else doing="Setting the table…" :trouble="trouble" @retry="load" />
</template>

<style scoped>
form {
  display: grid;
  gap: 16px;
  max-width: 520px;
  margin: auto;
}
</style>
