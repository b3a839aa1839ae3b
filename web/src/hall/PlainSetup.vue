<!--
  The set-up form of a game with no client of its own. If the game names no `seats`, it starts at once on one
  screen.
-->
<script setup lang="ts">
import { ref } from "vue";
import { useRouter } from "vue-router";
import { backend } from "../backend";
import type { Options } from "../games/registry";
import LoadingNote from "../ui/LoadingNote.vue";
import { useLoading } from "../ui/loading";
import { Stored } from "../ui/storage";
import { useUnmounted } from "../ui/unmounted";
import SeatChoices from "./SeatChoices.vue";

const { game } = defineProps<{ game: string; busy: boolean }>();
defineEmits<{ start: [options: Options, seats: string[]] }>();

const router = useRouter();
const titles = ref<string[]>([]);
const seats = ref<string[]>([]);
const storedSeats = new Stored<string[]>(`setup.${game}`, []);

const unmounted = useUnmounted();

const { failure, load } = useLoading(async () => {
  const [{ games }, form] = await Promise.all([
    backend.hallInfo(),
    backend.setupForm<{ seats?: string[] }>(game),
  ]);
  if (!Array.isArray(form.seats)) return unmounted() || router.replace(`/start/${game}`);
  const bots = games.find(({ name }) => name === game)?.bots ?? [];
  const bot = bots.find(({ usual }) => usual);
  // The game may have changed its seats or its bots since.
  const kinds = ["me", "invite", ...bots.map(({ level }) => `bot:${level}`)];
  const last = storedSeats.read();
  const fits = last.length === form.seats.length && last.every((kind) => kinds.includes(kind));
  seats.value = fits ? last : form.seats.map((_, seat) => (seat && bot ? `bot:${bot.level}` : "me"));
  titles.value = form.seats;
});
</script>

<template>
  <form v-if="titles.length" @submit.prevent="$emit('start', {}, seats)">
    <fieldset class="panel">
      <legend>Players</legend>
      <SeatChoices
        v-slot="{ seat }"
        v-model="seats"
        :game="game"
        @update:model-value="storedSeats.write($event)"
        >{{
          titles[seat]
        }}</SeatChoices
      >
    </fieldset>
    <button type="submit" class="button primary" :disabled="busy">Start</button>
  </form>
  <LoadingNote v-else activity="Setting the table…" :failure="failure" @retry="load" />
</template>

<style scoped>
form {
  display: grid;
  gap: 16px;
  max-width: 520px;
  margin: auto;
}
</style>
