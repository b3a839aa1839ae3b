<!-- Where an invitation leads. Only a click claims the seat, since chat programs open links to preview them. -->
<script setup lang="ts">
import { useIntervalFn } from "@vueuse/core";
import { computed, ref, shallowRef } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { Invitation } from "../backend/wire";
import { gameClients } from "../games/registry";
import { fetchHeldTable, tableExists } from "../hall/tables";
import MessagePage from "../ui/MessagePage.vue";
import { oneAtATime } from "../ui/oneAtATime";
import { useRequest } from "../ui/request";
import { useUnmounted } from "../ui/unmounted";
import { claimSeat, fetchInvitation, wasClaimedHere } from "./invites";
import LobbyLayout from "./LobbyLayout.vue";
import NameField from "./NameField.vue";
import PlayerRow from "./PlayerRow.vue";
import { myName, rememberName } from "./playerName";
import { watchRoute } from "./routes";

const REFRESH_MS = 4000;

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const invite = String(useRoute().query.invite ?? "");

const invitation = shallowRef<Invitation | null>(null);
const unusable = ref<"used" | "gone">();
const seatedAlready = ref(false);
const failure = ref("");
const { busy, run } = useRequest((cause) => {
  failure.value = cause;
});

const unmounted = useUnmounted();

const needsName = computed(() => !invitation.value?.moving || invitation.value.company.players.length > 1);
const heading = computed(() => {
  if (invitation.value?.moving) return "Take over this seat";
  const host = invitation.value?.company.players.find(({ name }) => name)?.name;
  return host ? `Play with ${host}` : "You are invited";
});

const howItEnded = computed(() => {
  const bot = invitation.value?.company.players[invitation.value.seat].stoodIn;
  return `${bot ? `The ${bot} bot played the seat` : "Nobody took the seat"} that this link is for. Ask your friend for a new game.`;
});

async function openTable(): Promise<void> {
  if (!unmounted()) await router.replace(`/table/${id}`);
}

async function showWhyUnusable(): Promise<void> {
  if (await fetchHeldTable(id)) return openTable();
  unusable.value = (await tableExists(id)) ? "used" : "gone";
  // The invitation is useless now, so it is removed from the address bar.
  if (!unmounted()) history.replaceState({ ...history.state, current: `/join/${id}` }, "", `#/join/${id}`);
}

async function load(): Promise<void> {
  failure.value = "";
  const [found, seated] = await Promise.all([
    invite ? fetchInvitation(id, invite) : null,
    fetchHeldTable(id),
  ]);
  [invitation.value, seatedAlready.value] = [found, seated !== null];
  if (found) return;
  await (wasClaimedHere(id, invite) && (await claimSeat(id, invite)) ? openTable() : showWhyUnusable());
}

async function claim(): Promise<void> {
  failure.value = "";
  const name = needsName.value ? rememberName() : undefined;
  await ((await claimSeat(id, invite, name)) ? openTable() : showWhyUnusable());
}

async function poll(): Promise<void> {
  const found = await fetchInvitation(id, invite);
  if (found) invitation.value = found;
  // This browser's own claim also uses up the invitation.
  else if (!busy.value && !wasClaimedHere(id, invite)) await showWhyUnusable();
}

// The page polls, because following the table would count the visitor as a spectator. A failed poll is ignored.
const refresh = oneAtATime(() => poll().catch(() => {}));
useIntervalFn(() => invitation.value && !unusable.value && !document.hidden && refresh(), REFRESH_MS);

document.title = "Invitation · Tilehall";
run(load);
</script>

<template>
  <MessagePage
    v-if="unusable === 'used'"
    title="This link has been used"
    detail="An invitation works once, and stops when a fresh one is made. Ask a player for a new link, or watch meanwhile."
  >
    <RouterLink class="button primary" :to="watchRoute(id)">Watch the game</RouterLink>
  </MessagePage>
  <MessagePage
    v-else-if="unusable"
    title="There is no such table"
    detail="It may have been deleted, or the link may be cut short."
  />
  <MessagePage
    v-else-if="invitation?.over && !invitation.moving"
    title="This game has ended"
    :detail="howItEnded"
  >
    <RouterLink class="button primary" :to="`/replay/${id}`">Watch the replay</RouterLink>
  </MessagePage>
  <LobbyLayout v-else-if="invitation" :game="invitation.game" :heading="heading" :about="invitation.title">
    <ul class="box" aria-label="Players">
      <li v-for="(player, seat) in invitation.company.players" :key="seat">
        <PlayerRow
          :player="player"
          :mine="seat === invitation.seat"
          :note="seat === invitation.seat ? 'your seat' : undefined"
        />
      </li>
    </ul>
    <form class="box" @submit.prevent="run(claim)">
      <p v-if="invitation.moving" class="quiet">
        You will play on from here, and whoever has the seat now will lose it.
      </p>
      <NameField v-if="needsName" v-model="myName" />
      <p v-if="seatedAlready" class="quiet">
        You already hold
        <RouterLink class="link" :to="`/table/${id}`">a seat at this table</RouterLink>. The link is meant for
        somebody else.
      </p>
      <p v-if="failure" class="failure" role="alert">{{ failure }}</p>
      <button type="submit" class="button primary" :disabled="busy">
        {{ invitation.moving ? "Take over the seat" : "Take the seat" }}
      </button>
      <p class="others">
        <RouterLink class="link" :to="watchRoute(id)">Just watch</RouterLink>
        <RouterLink
          v-if="gameClients.get(invitation.game)?.rules"
          class="link"
          :to="`/rules/${invitation.game}`"
        >
          Read the rules
        </RouterLink>
      </p>
    </form>
  </LobbyLayout>
  <MessagePage v-else-if="failure" title="The invitation cannot be opened" :detail="failure">
    <button type="button" class="button primary" @click="run(load)">Try again</button>
  </MessagePage>
  <MessagePage v-else title="Opening the invitation…" waiting />
</template>

<style scoped>
ul {
  list-style: none;
}

form .primary {
  min-height: 52px;
  font-size: 1.15rem;
}

.failure {
  color: var(--danger);
}

.others {
  display: flex;
  gap: 24px;
  justify-content: center;
}
</style>
