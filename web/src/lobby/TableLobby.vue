<!-- What a seated player sees while a seat is open. -->
<script setup lang="ts">
import { computed } from "vue";
import { useRouter } from "vue-router";
import type { TableState } from "../backend/wire";
import { answerOffer } from "../hall/offers";
import { useOpponents } from "../player/opponents";
import AppIcon from "../ui/AppIcon.vue";
import IconButton from "../ui/IconButton.vue";
import { useRequest } from "../ui/request";
import { count, list } from "../ui/text";
import ChimeSwitch from "./ChimeSwitch.vue";
import LinkCard from "./LinkCard.vue";
import LobbyLayout from "./LobbyLayout.vue";
import LocalOnlyWarning from "./LocalOnlyWarning.vue";
import { useLiveTable } from "./liveTable";
import OpenSeat from "./OpenSeat.vue";
import PlayerRow from "./PlayerRow.vue";
import { isBot, nameOf } from "./players";
import { watchRoute } from "./routes";

defineProps<{ state: TableState }>();
const { id, players, localSeats, openSeats, previewingTable, panelOpen, playerList } = useLiveTable();

const router = useRouter();
const { busy, run } = useRequest();
const { opponents, load } = useOpponents();
load();

const taken = computed(() =>
  [...players.value.entries()].filter(([seat]) => !openSeats.value.includes(seat)),
);
const awaited = computed(() => openSeats.value.map((seat) => players.value[seat]));
const mayWithdraw = computed(
  () =>
    awaited.value.some(({ offered }) => offered) &&
    taken.value.every(([seat, player]) => localSeats.value.includes(seat) || isBot(player)),
);
const heading = computed(() => {
  const gone = awaited.value.find(({ vacated }) => vacated);
  if (gone) return `${gone.name ?? "A guest"} ${gone.vacated === "left" ? "has left" : "declined"}`;
  const named = awaited.value.every(({ offered, name }) => offered && name);
  return `Waiting for ${named ? list(awaited.value.map(nameOf)) : count(awaited.value.length, "player")}`;
});

async function withdraw(): Promise<void> {
  // The page is left first, since the table usually goes with its offer.
  await router.push("/");
  await answerOffer(id, "withdraw");
}
</script>

<template>
  <LobbyLayout
    :game="state.game"
    :heading="heading"
    :about="`${state.title}. The game opens here once everybody is seated.`"
  >
    <template #aside>
      <div class="buttons meanwhile">
        <button type="button" class="button" @click="previewingTable = true">
          <AppIcon name="eye" />Look at the table
        </button>
        <button v-if="mayWithdraw" type="button" class="button" :disabled="busy" @click="run(withdraw)">
          Withdraw the offer
        </button>
        <ChimeSwitch />
      </div>
    </template>
    <LocalOnlyWarning v-if="awaited.some(({ invited }) => invited)" />
    <ul class="box" aria-label="Seated">
      <li v-for="[ seat, player ] in taken" :key="seat">
        <PlayerRow :player="player" :mine="localSeats.includes(seat)">
          <IconButton
            v-if="localSeats.includes(seat)"
            class="bare"
            icon="pencil"
            label="Change your name or device"
            @click="panelOpen = true"
          />
        </PlayerRow>
      </li>
    </ul>
    <OpenSeat v-for="seat in openSeats" :key="seat" class="box" :seat="seat" :opponents="opponents" />
    <details class="box">
      <summary>
        <AppIcon name="eye" />Spectator link
        <span v-if="playerList?.spectators" class="quiet">{{ playerList.spectators }} watching</span>
        <AppIcon name="next" class="arrow" />
      </summary>
      <LinkCard
        :route="watchRoute(id)"
        label="Spectator link"
        about="Anyone with this link can watch. They see no hidden cards."
      />
    </details>
  </LobbyLayout>
</template>

<style scoped>
.meanwhile {
  gap: 10px 14px;
  margin-top: 6px;
}

.meanwhile .button {
  padding: 0 0.8em;
}

ul {
  list-style: none;
}

summary {
  display: flex;
  gap: 12px;
  align-items: center;
  margin: -10px;
  padding: 10px;
  font-weight: 500;
  cursor: pointer;
}

details.box:not([open]) {
  /* The hidden content of a closed section would still get a gap. */
  display: flow-root;
}

.arrow {
  margin-left: auto;
  color: var(--quiet);
  transition: rotate 0.15s;
}

[open] .arrow {
  rotate: 90deg;
}
</style>
