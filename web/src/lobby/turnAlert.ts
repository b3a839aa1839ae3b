import { computed, watch, watchEffect } from "vue";
import { chime } from "./chime";
import type { LiveTable } from "./live";

/** Keeps the tab's title, and calls back a player who has looked away while others play. */
export function useTurnAlert({ connection, inLobby, voters, withOthers }: LiveTable): void {
  const state = computed(() => connection.standing.value?.state);
  const myTurn = computed(() => {
    if (!state.value) return undefined;
    const mine = voters.value.some((seat) => seat === state.value?.toMove);
    return mine && withOthers.value && !inLobby.value && !connection.closed.value;
  });

  watchEffect(() => {
    const lead = myTurn.value ? "● Your turn" : inLobby.value ? "Waiting for players" : "";
    document.title = [lead, state.value?.title, "Tilehall"].filter(Boolean).join(" · ");
  });
  watch(myTurn, (now, before) => now && before === false && chime());
}
