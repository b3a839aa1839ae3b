import { ref, watch } from "vue";
import type { Game } from "./game";

export type Drawer = "hand" | "market" | "houses" | "log";

/** On a small screen, opens whichever drawer the next step of a turn needs. */
export function useDrawers({ view, offers, hotSeat, replaying, suggested }: Game) {
  const open = ref<Drawer | null>(null);

  function needed(): Drawer | null {
    const inZone = (zone: string) => offers.value.some((offer) => offer.zone === zone);
    const awaited = hotSeat.awaited.value !== null && !offers.value.length;
    if (awaited || inZone("hand")) return "hand";
    if (!view.value.prompt && offers.value.some(({ at, verb }) => at || verb === "deploy")) return null;
    return inZone("market") || inZone("devoured") ? "market" : null;
  }

  watch(
    () => `${needed()} ${offers.value.length > 0} ${view.value.prompt?.ask}`,
    () => {
      if (replaying) return;
      // Somebody who is reading the log while others play is left to it.
      if (offers.value.length || needed() || open.value === "hand" || open.value === "market")
        open.value = needed();
    },
    { immediate: true },
  );

  watch(suggested, (offer) => {
    if (offer?.zone === "hand") open.value = "hand";
    else if (offer?.zone === "market" || offer?.zone === "devoured") open.value = "market";
    // A drawer would lie over the map, and the buttons on it.
    else if (offer && (offer.at || open.value !== "hand")) open.value = null;
  });

  return open;
}
