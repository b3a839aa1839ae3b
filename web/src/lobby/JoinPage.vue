<!-- Where an invitation leads. Only a click claims the seat, since chat programs open links to preview them. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from "vue";
import { useRoute, useRouter } from "vue-router";
import type { Invitation } from "../backend/wire";
import { clients } from "../games/registry";
import { tableExists } from "../hall/tables";
import { seatedState } from "../table/requests";
import { useErrand } from "../ui/errand";
import { oneAtATime } from "../ui/latest";
import { every, useGone } from "../ui/listen";
import MessagePage from "../ui/MessagePage.vue";
import { watchRoute } from "./address";
import GatheringPage from "./GatheringPage.vue";
import { claimSeat, lookAtInvite, wasClaimedHere } from "./invites";
import NameField from "./NameField.vue";
import { myName, rememberName } from "./name";
import PlayerRow from "./PlayerRow.vue";

const REFRESH_MS = 4000;

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const invite = String(useRoute().query.invite ?? "");

const invitation = shallowRef<Invitation | null>(null);
const spent = ref<"used" | "gone">();
const seatedAlready = ref(false);
const trouble = ref("");
const { busy, run } = useErrand((cause) => {
  trouble.value = cause;
});

const gone = useGone();

const heading = computed(() => {
  if (invitation.value?.moving) return "Move your seat here";
  const host = invitation.value?.company.players.find(({ name }) => name)?.name;
  return host ? `Play with ${host}` : "You are invited";
});

async function sitDown(): Promise<void> {
  if (!gone()) await router.replace(`/table/${id}`);
}

async function explain(): Promise<void> {
  if (await seatedState(id)) return sitDown();
  spent.value = (await tableExists(id)) ? "used" : "gone";
  // The code is worth nothing now, so it need not stay in the address bar.
  if (!gone()) history.replaceState({ ...history.state, current: `/join/${id}` }, "", `#/join/${id}`);
}

async function look(): Promise<void> {
  trouble.value = "";
  const [found, seated] = await Promise.all([invite ? lookAtInvite(id, invite) : null, seatedState(id)]);
  [invitation.value, seatedAlready.value] = [found, seated !== null];
  if (found) return;
  await (wasClaimedHere(id, invite) && (await claimSeat(id, invite)) ? sitDown() : explain());
}

async function claim(): Promise<void> {
  trouble.value = "";
  const name = invitation.value?.moving ? undefined : rememberName();
  await ((await claimSeat(id, invite, name)) ? sitDown() : explain());
}

async function lookAgain(): Promise<void> {
  const found = await lookAtInvite(id, invite);
  if (found) invitation.value = found;
  // This browser's own claim spends the code too.
  else if (!busy.value && !wasClaimedHere(id, invite)) await explain();
}

// A socket would count the visitor as a spectator. A failure only waits for the next look.
const refresh = oneAtATime(() => lookAgain().catch(() => {}));
every(REFRESH_MS, () => invitation.value && !spent.value && !document.hidden && refresh());

document.title = "Invitation · Tilehall";
run(look);
</script>

<template>
  <MessagePage
    v-if="spent === 'used'"
    title="This link has been used"
    detail="An invitation works once, and stops when a fresh one is made. Ask a player for a new link, or watch meanwhile."
  >
    <RouterLink class="button primary" :to="watchRoute(id)">Watch the game</RouterLink>
  </MessagePage>
  <MessagePage
    v-else-if="spent"
    title="There is no such table"
    detail="It may have been deleted, or the link may be cut short."
  />
  <GatheringPage v-else-if="invitation" :game="invitation.game" :heading="heading" :about="invitation.title">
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
        You will play on from this device, and the other one will lose the seat.
      </p>
      <NameField v-else v-model="myName" />
      <p v-if="seatedAlready" class="quiet">
        This browser already holds
        <RouterLink class="link" :to="`/table/${id}`">a seat at this table</RouterLink>. The link is meant for
        another device.
      </p>
      <p v-if="trouble" class="trouble" role="alert">{{ trouble }}</p>
      <button type="submit" class="button primary" :disabled="busy">
        {{ invitation.moving ? "Play on this device" : "Take the seat" }}
      </button>
      <p class="others">
        <RouterLink class="link" :to="watchRoute(id)">Just watch</RouterLink>
        <RouterLink v-if="clients.get(invitation.game)?.rules" class="link" :to="`/rules/${invitation.game}`">
          Read the rules
        </RouterLink>
      </p>
    </form>
  </GatheringPage>
  <MessagePage v-else-if="trouble" title="The invitation cannot be opened" :detail="trouble">
    <button type="button" class="button primary" @click="run(look)">Try again</button>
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

.trouble {
  color: var(--danger);
}

.others {
  display: flex;
  gap: 24px;
  justify-content: center;
}
</style>
