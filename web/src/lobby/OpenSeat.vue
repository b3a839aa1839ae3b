<!-- A seat that nobody has claimed, with its invitation. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { ref } from "vue";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { useRequest } from "../ui/request";
import BotRequestButton from "./BotRequestButton.vue";
import { fetchInvitation, savedInvites, saveInvite } from "./invites";
import LinkCard from "./LinkCard.vue";
import { useLiveTable } from "./liveTable";
import PlayerRow from "./PlayerRow.vue";
import { joinRoute } from "./routes";

const { seat } = defineProps<{ seat: number }>();
const table = useLiveTable();
const { id, players, playerList } = table;
const { busy, run } = useRequest();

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
  invite.value = await table.invite(seat);
  renewed.value = true;
  saveInvite(id, seat, invite.value);
}

check();
useEventListener("focus", check);
</script>

<template>
  <section class="seat" :aria-label="`Invitation for ${players[seat].title}`">
    <PlayerRow :player="players[seat]" />
    <LinkCard
      v-if="invite"
      :route="joinRoute(id, invite)"
      label="Invitation link"
      about="Send this link to one friend, or let them scan the code. It works once."
    >
      <p class="quiet renewal">
        <button type="button" class="link" :disabled="busy" @click="asking = true">Make a fresh link</button>
        <span role="status">{{ renewed ? "The one before no longer works." : "" }}</span>
      </p>
    </LinkCard>
    <p v-else class="quiet">
      Another browser has this seat’s link.
      <button type="button" class="link" :disabled="busy" @click="asking = true">Make a fresh link</button>
      only if that one is lost, since it will stop working.
    </p>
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

.renewal {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
}
</style>
