<!-- What a player sees at a table whose seat is on offer to them. -->
<script setup lang="ts">
import { useRouter } from "vue-router";
import type { TableState } from "../backend/wire";
import { answerOffer } from "../hall/offers";
import { offerText } from "../hall/tableCaption";
import { useRequest } from "../ui/request";
import LobbyLayout from "./LobbyLayout.vue";
import { useLiveTable } from "./liveTable";
import PlayerRow from "./PlayerRow.vue";

defineProps<{ state: TableState }>();
const { id, players, localSeats, standing, score } = useLiveTable();
const router = useRouter();
const { busy, run } = useRequest();

async function decline(): Promise<void> {
  // The page is left first, or it would say that the seat has gone.
  await router.push("/");
  await answerOffer(id, "decline");
}
</script>

<template>
  <LobbyLayout
    :game="state.game"
    :heading="standing?.table.offer ? offerText(standing.table) : 'You are offered a game'"
    :about="[state.title, score].filter(Boolean).join(' · ')"
  >
    <ul class="box" aria-label="Players">
      <li v-for="(player, seat) in players" :key="seat">
        <PlayerRow :player="player" :mine="localSeats.includes(seat)" />
      </li>
    </ul>
    <div class="buttons">
      <button
        type="button"
        class="button primary"
        :disabled="busy"
        @click="run(() => answerOffer(id, 'accept'))"
      >
        Accept
      </button>
      <button type="button" class="button" :disabled="busy" @click="run(decline)">Decline</button>
    </div>
  </LobbyLayout>
</template>

<style scoped>
ul {
  list-style: none;
}

.button {
  flex: auto;
  min-height: 52px;
  font-size: 1.15rem;
}
</style>
