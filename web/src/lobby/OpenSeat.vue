<!-- A seat that nobody has taken, with its invitation or its offer. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import type { Opponent } from "../backend/wire";
import { opponentName } from "../player/opponents";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { useRequest } from "../ui/request";
import BotRequestButton from "./BotRequestButton.vue";
import { fetchInvitation, savedInvites, saveInvite } from "./invites";
import LinkCard from "./LinkCard.vue";
import { useLiveTable } from "./liveTable";
import PlayerRow from "./PlayerRow.vue";
import { joinRoute } from "./routes";

const { seat, opponents } = defineProps<{ seat: number; opponents: Opponent[] }>();
// These many of the people that the player has met last get a button.
const MOST_OFFERED = 8;

const table = useLiveTable();
const { id, players, playerList } = table;
const { busy, run } = useRequest();

const player = computed(() => players.value[seat]);
const candidates = computed(() =>
  opponents
    .filter(({ name }) => !name || !players.value.some((it) => it.name === name && !it.vacated))
    .slice(0, MOST_OFFERED),
);

const invite = ref<string | null>(null);
const renewed = ref(false);
const asking = ref(false);

/** Hides the stored invitation if it no longer works. Another tab or player may have replaced it. */
async function check(): Promise<void> {
  const kept = savedInvites(id).read()[seat] ?? null;
  invite.value = kept;
  const dead = kept && (await fetchInvitation(id, kept).catch(() => true)) === null;
  if (dead && invite.value === kept && !busy.value) invite.value = null;
}

async function renew(): Promise<void> {
  const replaces = player.value.invited;
  invite.value = await table.invite(seat);
  renewed.value = replaces;
  saveInvite(id, seat, invite.value);
}

check();
watch(
  () => player.value.invited,
  (now) => now || check(),
);
useEventListener("focus", check);
</script>

<template>
  <section class="seat" :aria-label="`Invitation for ${players[seat].title}`">
    <PlayerRow :player="players[seat]" />
    <p v-if="player.offered" class="quiet">
      The offer is in {{ player.name ? `${player.name}’s` : "their" }} hall.
      <button type="button" class="link" :disabled="busy" @click="run(renew)">Make a link instead</button>
    </p>
    <LinkCard
      v-else-if="invite"
      :route="joinRoute(id, invite)"
      label="Invitation link"
      about="Send this link to one friend, or let them scan the code. It works once."
    >
      <p class="quiet renewal">
        <button type="button" class="link" :disabled="busy" @click="asking = true">Make a fresh link</button>
        <span role="status">{{ renewed ? "The one before no longer works." : "" }}</span>
      </p>
    </LinkCard>
    <div v-else-if="!player.invited" class="buttons">
      <button type="button" class="button primary" :disabled="busy" @click="run(renew)">
        Make a link to send
      </button>
    </div>
    <p v-else class="quiet">
      Another browser has this seat’s link.
      <button type="button" class="link" :disabled="busy" @click="asking = true">Make a fresh link</button>
      only if that one is lost, since it will stop working.
    </p>
    <div v-if="!player.offered && candidates.length" class="buttons known">
      <span class="quiet">Or offer it to</span>
      <button
        v-for="opponent in candidates"
        :key="opponent.id"
        type="button"
        class="button"
        :aria-label="`Offer it to ${opponentName(opponent)}`"
        :disabled="busy"
        @click="run(() => table.offer(seat, opponent.id))"
      >
        <bdi>{{ opponentName(opponent) }}</bdi>
      </button>
    </div>
    <BotRequestButton
      v-if="playerList?.hasBots"
      :seat="seat"
      :disabled="busy || players[seat].awaited.length > 0"
      @request="run"
    >
      Give to a bot
    </BotRequestButton>
    <ConfirmDialog
      v-if="asking"
      title="Make a fresh link?"
      action="Yes, replace the link"
      @confirm="run(renew)"
      @close="asking = false"
    >
      The present link stops working, also for a friend who has been sent it.
    </ConfirmDialog>
  </section>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}

.known {
  align-items: center;
}

.renewal {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
}
</style>
