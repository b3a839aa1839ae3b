<script setup lang="ts">
import { computed, onScopeDispose, watchEffect } from "vue";
import { onWindow } from "../common/listen";
import MessagePage from "../common/MessagePage.vue";
import { provideLiveTable } from "../company/live";
import { clients } from "../games";
import { tokensFor } from "../hall/seats";
import { Connection } from "./connection";
import PlainTable from "./PlainTable.vue";

const { id } = defineProps<{ id: string }>();

const connection = new Connection(id, tokensFor(id));
provideLiveTable(connection);
const { standing, offline, closed, lastUpdate } = connection;

const save = () => connection.save();
onWindow("pagehide", save);
document.addEventListener("visibilitychange", save);
onScopeDispose(() => {
  document.removeEventListener("visibilitychange", save);
  connection.close();
});

watchEffect(() => {
  if (standing.value) document.title = `${standing.value.state.title} · Tilehall`;
});

const announcement = computed(() => {
  if (!lastUpdate.value) return "";
  const { kind, events } = lastUpdate.value;
  const lead = { play: "", undo: "Undone: ", resign: "", redo: "Redone: ", restart: "Restarted." }[kind];
  return lead + events.map(({ text }) => text).join(" ");
});
</script>

<template>
  <MessagePage v-if="closed" title="This table cannot be played from here" :detail="closed" />
  <MessagePage
    v-else-if="!standing"
    title="Opening the table…"
    :detail="offline ? 'The server cannot be reached. This page will keep trying.' : ''"
    waiting
  />
  <template v-else>
    <component
      :is="clients.get(standing.state.game)?.table ?? PlainTable"
      :connection="connection"
      :standing="standing"
    />
    <p v-if="offline" class="offline" role="status">
      Reconnecting… Your moves are kept until the server is back.
    </p>
    <p class="unseen" aria-live="polite">{{ announcement }}</p>
  </template>
</template>

<style scoped>
.offline {
  position: fixed;
  inset: 64px 12px auto;
  width: fit-content;
  margin: auto;
  padding: 8px 18px;
  text-align: center;
  pointer-events: none;
  background: var(--raised);
  border: 1px solid var(--accent);
  border-radius: 20px;
  box-shadow: var(--shadow);
}
</style>
