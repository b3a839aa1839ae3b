<!-- The page of a live table. It owns the connection, and shows the lobby or the game's own table. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, onScopeDispose } from "vue";
import { gameClients } from "../games/registry";
import { tokensFor } from "../hall/heldSeats";
import AlertStrip from "../lobby/AlertStrip.vue";
import { announcePlayerChanges } from "../lobby/announcements";
import { provideLiveTable } from "../lobby/liveTable";
import PlayersDialog from "../lobby/PlayersDialog.vue";
import TableLobby from "../lobby/TableLobby.vue";
import { useTurnAlert } from "../lobby/turnAlert";
import { askBeforeClosing } from "../ui/beforeUnload";
import MessagePage from "../ui/MessagePage.vue";
import { count, sentence } from "../ui/text";
import { Connection } from "./connection";
import PlainTable from "./PlainTable.vue";
import SpokenMoves from "./SpokenMoves.vue";
import { savedProgress } from "./savedProgress";

const { id, watching } = defineProps<{ id: string; watching?: boolean }>();

const connection = new Connection(id, watching ? [] : tokensFor(id));
const { localState, offline, blockedReason, delayReason, finalRefusal } = connection;
const table = provideLiveTable(connection);
const { inLobby, panelOpen } = table;
const client = computed(() => gameClients.get(localState.value?.state.game ?? ""));

announcePlayerChanges(table);
useTurnAlert(table);
useEventListener("pagehide", () => connection.save());
useEventListener("online", () => connection.wake());
useEventListener(document, "visibilitychange", () => {
  connection.save();
  if (!document.hidden) connection.wake();
});
onScopeDispose(() => connection.close());

const hasUnsavedMoves = () => !!localState.value?.pending.length && savedProgress(id).isUnsaved;
askBeforeClosing(hasUnsavedMoves);

const refusal = computed(() => blockedReason.value || delayReason.value);
const connectionStatus = computed(() => {
  if (!offline.value) return delayReason.value && `${delayReason.value} Trying again…`;
  const waiting = localState.value?.pending.length;
  const proviso = hasUnsavedMoves() ? " if this tab stays open" : "";
  const kept = waiting ? `${count(waiting, "move")} will be sent${proviso}.` : "Your moves are kept.";
  return `Reconnecting… ${refusal.value || (connection.localSeats.value.length ? kept : "")}`;
});
</script>

<template>
  <MessagePage
    v-if="finalRefusal?.status === 401"
    title="This seat has moved"
    detail="It is now played from another device. To bring it back, choose “Move to another device” there. If that was not you, whoever runs the server can make a fresh link."
  >
    <RouterLink class="button primary" :to="`/watch/${id}`">Watch the game</RouterLink>
  </MessagePage>
  <MessagePage
    v-else-if="finalRefusal"
    :title="finalRefusal.status === 404 ? 'There is no such table' : 'This table cannot be played from here'"
    :detail="
      finalRefusal.status === 404
        ? 'It may have been deleted, or the link cut short.'
        : sentence(finalRefusal.detail)
    "
  />
  <MessagePage
    v-else-if="!localState"
    :title="blockedReason ? 'The table cannot be opened' : 'Opening the table…'"
    :detail="offline ? `${refusal || 'The server cannot be reached.'} This page will keep trying.` : ''"
    waiting
  />
  <template v-else>
    <div class="room">
      <AlertStrip :class="client?.themeClass" />
      <div class="game">
        <TableLobby v-if="inLobby" :state="localState.state" />
        <component :is="client?.table ?? PlainTable" v-else :source="connection" />
      </div>
    </div>
    <div :class="client?.themeClass">
      <PlayersDialog v-if="panelOpen" :state="localState.state" @close="panelOpen = false" />
    </div>
    <div role="status">
      <p v-if="connectionStatus" class="offline">{{ connectionStatus }}</p>
    </div>
    <SpokenMoves :source="connection" />
  </template>
</template>

<style scoped>
.room {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.game {
  position: relative;
  flex: 1;
  min-height: 0;
}

/* A game's table fills the window, less the strip above it. */
.game > :deep(.table) {
  position: absolute;
  /* A board that lies behind its panels must stay in front of the table's background. */
  isolation: isolate;
}

.game:not(:has(> .table)) {
  overflow-y: auto;
}

/* The status is slim and at the edge, since play goes on under it and the board must not move. */
.offline {
  position: fixed;
  inset: 0 12px auto;
  width: fit-content;
  margin: auto;
  padding: 0 14px 1px;
  font-size: 0.82rem;
  font-weight: 600;
  color: var(--on-accent);
  text-align: center;
  pointer-events: none;
  background: var(--danger);
  border-radius: 0 0 10px 10px;
  box-shadow: var(--shadow);
}

/* At the top, the status would cover the header's buttons. */
@media (max-width: 560px) {
  .offline {
    inset-inline: 0;
    width: auto;
    padding-block: 0;
    font-size: 0.7rem;
    line-height: 1.15;
    border-radius: 0;
    box-shadow: none;
  }
}
</style>
