<!-- The page of a live table. It owns the connection, and shows the lobby or the game's own table. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed } from "vue";
import { backend } from "../backend";
import { gameClients } from "../games/registry";
import AlertStrip from "../lobby/AlertStrip.vue";
import { announcePlayerChanges } from "../lobby/announcements";
import { provideLiveTable } from "../lobby/liveTable";
import OfferPage from "../lobby/OfferPage.vue";
import PlayersDialog from "../lobby/PlayersDialog.vue";
import TableLobby from "../lobby/TableLobby.vue";
import { useTurnAlert } from "../lobby/turnAlert";
import ConnectionStatus from "../ui/ConnectionStatus.vue";
import MessagePage from "../ui/MessagePage.vue";
import { count, sentence } from "../ui/text";
import { useConnection } from "./connections";
import PlainTable from "./PlainTable.vue";
import SpokenMoves from "./SpokenMoves.vue";
import { savedProgress } from "./savedProgress";
import TableRoom from "./TableRoom.vue";

const { id, watching } = defineProps<{ id: string; watching?: boolean }>();

const connection = useConnection(id, !!watching);
const { localState, offline, stalled, blockedReason, delayReason, finalRefusal } = connection;
const table = provideLiveTable(connection);
const { inLobby, onOffer, panelOpen } = table;
const client = computed(() => gameClients.get(localState.value?.state.game ?? ""));

announcePlayerChanges(table);
useTurnAlert(table);
useEventListener("pagehide", () => connection.save());
useEventListener("online", () => connection.wake());
useEventListener(document, "visibilitychange", () => {
  connection.save();
  if (!document.hidden) connection.wake();
});

const whyMissing = backend.hasServer
  ? "It may have been deleted, its offer withdrawn, or the link cut short."
  : "A game stays in the browser where it began, until it is deleted.";
const refusal = computed(() => blockedReason.value || delayReason.value);
const openingTrouble = computed(() => {
  if (offline.value) return `${refusal.value || "The server cannot be reached."} This page will keep trying.`;
  return stalled.value ? "The server is slow to answer." : "";
});
const connectionStatus = computed(() => {
  if (!offline.value && !stalled.value) return delayReason.value && `${delayReason.value} Trying again…`;
  const waiting = localState.value?.pending.length;
  const proviso = savedProgress(id).isUnsaved ? " if this tab stays open" : "";
  const kept = waiting ? `${count(waiting, "move")} will be sent${proviso}.` : "Your moves are kept.";
  return `${offline.value ? "Reconnecting…" : "The connection has stalled."} ${refusal.value || (connection.localSeats.value.length ? kept : "")}`;
});
</script>

<template>
  <MessagePage
    v-if="finalRefusal?.status === 401"
    title="You no longer have this seat"
    detail="It was handed over or left, its offer was withdrawn, or this device was removed. If that is a mistake, whoever runs the server can make a fresh link."
  >
    <RouterLink class="button primary" :to="`/watch/${id}`">Watch the game</RouterLink>
  </MessagePage>
  <MessagePage
    v-else-if="finalRefusal"
    :title="finalRefusal.status === 404 ? 'There is no such table' : 'This table cannot be played from here'"
    :detail="finalRefusal.status === 404 ? whyMissing : sentence(finalRefusal.detail)"
  />
  <MessagePage
    v-else-if="!localState"
    :title="blockedReason ? 'The table cannot be opened' : 'Opening the table…'"
    :detail="openingTrouble"
    waiting
  />
  <template v-else>
    <TableRoom>
      <template #strip><AlertStrip v-if="!onOffer" :class="client?.themeClass" /></template>
      <OfferPage v-if="onOffer" :state="localState.state" />
      <TableLobby v-else-if="inLobby" :state="localState.state" />
      <component :is="client?.table ?? PlainTable" v-else :source="connection" />
    </TableRoom>
    <div :class="client?.themeClass">
      <PlayersDialog v-if="panelOpen" :state="localState.state" @close="panelOpen = false" />
    </div>
    <ConnectionStatus :text="connectionStatus" />
    <SpokenMoves :source="connection" />
  </template>
</template>
