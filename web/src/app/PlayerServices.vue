<!-- What runs for the player on every page: their items, unsent moves, news, and the state of the connection. -->
<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import { computed, watch, watchEffect } from "vue";
import { useRoute } from "vue-router";
import { announceHallNews } from "../hall/news";
import { followItems } from "../player/items";
import { loadPlayerWithItems } from "../player/loading";
import { channelTrouble, channelWatched, myId, wakePlayer } from "../player/me";
import { hasUnsavedMoves, sendUnsentMoves, unsentMoveCount } from "../table/connections";
import { askBeforeClosing } from "../ui/beforeUnload";
import ConnectionStatus from "../ui/ConnectionStatus.vue";
import { count } from "../ui/text";

const route = useRoute();

function wake(): void {
  wakePlayer();
  sendUnsentMoves();
}

// A failure is not shown here, since each page reports that the backend is down.
loadPlayerWithItems().catch(() => {});
followItems();
announceHallNews(route);
watch(myId, sendUnsentMoves);
useEventListener("online", wake);
useEventListener(document, "visibilitychange", () => document.hidden || wake());
askBeforeClosing(hasUnsavedMoves);

// A table's page shows the state of its own connection.
watchEffect(() => {
  channelWatched.value = route.path === "/" || (unsentMoveCount.value > 0 && !route.params.id);
});
const status = computed(() => {
  if (!channelWatched.value || !channelTrouble.value) return "";
  const moves = unsentMoveCount.value ? ` ${count(unsentMoveCount.value, "move")} will be sent.` : "";
  return (channelTrouble.value === "offline" ? "Reconnecting…" : "The connection has stalled.") + moves;
});
watch(channelWatched, (now) => now && myId.value && wakePlayer());
</script>

<template>
  <ConnectionStatus v-if="channelWatched" :text="status" />
</template>
