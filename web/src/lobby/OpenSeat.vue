<!-- A seat that nobody has claimed, with its invitation. -->
<script setup lang="ts">
import { ref } from "vue";
import ConfirmDialog from "../ui/ConfirmDialog.vue";
import { useErrand } from "../ui/errand";
import { onWindow } from "../ui/listen";
import { joinRoute } from "./address";
import BotOffer from "./BotOffer.vue";
import { keepInvite, lookAtInvite, savedInvites } from "./invites";
import LinkCard from "./LinkCard.vue";
import { useLiveTable } from "./live";
import PlayerRow from "./PlayerRow.vue";

const { seat } = defineProps<{ seat: number }>();
const table = useLiveTable();
const { id, players, company } = table;
const { busy, run } = useErrand();

const invite = ref<string | null>(null);
const renewed = ref(false);
const asking = ref(false);

/** Another tab or another player may have made a fresh link since. */
async function check(): Promise<void> {
  const kept = savedInvites(id).read()[seat] ?? null;
  invite.value = kept;
  const dead = kept && (await lookAtInvite(id, kept).catch(() => true)) === null;
  if (dead && invite.value === kept && !busy.value) invite.value = null;
}

async function renew(): Promise<void> {
  invite.value = await table.invite(seat);
  renewed.value = true;
  keepInvite(id, seat, invite.value);
}

check();
onWindow("focus", check);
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
    <BotOffer
      v-if="company?.hasBots"
      :seat="seat"
      :disabled="busy || players[seat].awaited.length > 0"
      @deed="run"
    >
      Give to a bot
    </BotOffer>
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
