<script setup lang="ts">
import { computed, onScopeDispose } from "vue";
import { handshakeRefusal } from "../backend/socket";
import { clients } from "../games/registry";
import { tokensFor } from "../hall/seats";
import CompanyPanel from "../lobby/CompanyPanel.vue";
import CompanyStrip from "../lobby/CompanyStrip.vue";
import { provideLiveTable } from "../lobby/live";
import { useCompanyNews } from "../lobby/news";
import TableLobby from "../lobby/TableLobby.vue";
import { useTurnAlert } from "../lobby/turnAlert";
import { askBeforeClosing } from "../ui/closing";
import { onVisibility, onWindow } from "../ui/listen";
import MessagePage from "../ui/MessagePage.vue";
import { count, sentence } from "../ui/words";
import { Connection } from "./connection";
import PlainTable from "./PlainTable.vue";
import { savedProgress } from "./progress";
import SpokenMoves from "./SpokenMoves.vue";

const { id, watching } = defineProps<{ id: string; watching?: boolean }>();

const connection = new Connection(id, watching ? [] : tokensFor(id));
const { standing, offline, delay, closed } = connection;
const table = provideLiveTable(connection);
const { inLobby, panelOpen } = table;
const client = computed(() => clients.get(standing.value?.state.game ?? ""));

useCompanyNews(table);
useTurnAlert(table);
onWindow("pagehide", () => connection.save());
onWindow("online", () => connection.wake());
onVisibility((visible) => {
  connection.save();
  if (visible) connection.wake();
});
onScopeDispose(() => connection.close());

const hasUnsavedMoves = () => !!standing.value?.pending.length && savedProgress(id).isUnsaved;
askBeforeClosing(hasUnsavedMoves);

const refusal = computed(() => handshakeRefusal.value || delay.value);
const hitch = computed(() => {
  if (!offline.value) return delay.value && `${delay.value} Trying again…`;
  const waiting = standing.value?.pending.length;
  const proviso = hasUnsavedMoves() ? " if this tab stays open" : "";
  const kept = waiting ? `${count(waiting, "move")} will be sent${proviso}.` : "Your moves are kept.";
  return `Reconnecting… ${refusal.value || (connection.held.value.length ? kept : "")}`;
});
</script>

<template>
  <MessagePage
    v-if="closed?.status === 401"
    title="This seat has moved"
    detail="It is now played from another device. To bring it back, choose “Move to another device” there. If that was not you, whoever runs the server can make a fresh link."
  >
    <RouterLink class="button primary" :to="`/watch/${id}`">Watch the game</RouterLink>
  </MessagePage>
  <MessagePage
    v-else-if="closed"
    :title="closed.status === 404 ? 'There is no such table' : 'This table cannot be played from here'"
    :detail="
      closed.status === 404 ? 'It may have been deleted, or the link cut short.' : sentence(closed.detail)
    "
  />
  <MessagePage
    v-else-if="!standing"
    :title="handshakeRefusal ? 'The table cannot be opened' : 'Opening the table…'"
    :detail="offline ? `${refusal || 'The server cannot be reached.'} This page will keep trying.` : ''"
    waiting
  />
  <template v-else>
    <div class="room">
      <CompanyStrip :class="client?.mood" />
      <div class="game">
        <TableLobby v-if="inLobby" :state="standing.state" />
        <component :is="client?.table ?? PlainTable" v-else :connection="connection" :standing="standing" />
      </div>
    </div>
    <div :class="client?.mood">
      <CompanyPanel v-if="panelOpen" :state="standing.state" @close="panelOpen = false" />
    </div>
    <div role="status">
      <p v-if="hitch" class="offline">{{ hitch }}</p>
    </div>
    <SpokenMoves :connection="connection" />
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

/* Slim and on the edge, since play goes on under it and the board should not jump. */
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

/* There it would cover the header's buttons. */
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
