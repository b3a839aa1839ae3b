import { computed, watch, watchEffect } from "vue";
import { chime } from "./chime";
import type { LiveTable } from "./liveTable";

/** Shows the turn in the tab's title, and chimes when it passes from another person to this screen. */
export function useTurnAlert({ connection, inLobby, onOffer, voters, withOthers }: LiveTable): void {
  const state = computed(() => connection.localState.value?.state);
  const myTurn = computed(() => {
    if (!state.value) return undefined;
    const mine = voters.value.some((seat) => seat === state.value?.toMove);
    return mine && withOthers.value && !inLobby.value && !onOffer.value && !connection.finalRefusal.value;
  });

  watchEffect(() => {
    const lead = myTurn.value ? "● Your turn" : inLobby.value ? "Waiting for players" : "";
    document.title = [lead, state.value?.title, "Tilehall"].filter(Boolean).join(" · ");
  });
  watch(myTurn, (now, before) => now && before === false && chime());
}
