import { ref, watch } from "vue";
import type { DemonwebTable } from "./table";

export type Drawer = "hand" | "market" | "houses" | "log";

/** The open drawer of a small screen. It changes to whichever drawer the next decision needs. */
export function useDrawers({ view, offers, hotSeat, replaying, suggested }: DemonwebTable) {
  const open = ref<Drawer | null>(null);

  function needed(): Drawer | null {
    const inZone = (zone: string) => offers.value.some((offer) => offer.zone === zone);
    const nextSeat = hotSeat.nextSeat.value !== null && !offers.value.length;
    if (nextSeat || inZone("hand")) return "hand";
    if (!view.value.prompt && offers.value.some(({ at, verb }) => at || verb === "deploy")) return null;
    return inZone("market") || inZone("devoured") ? "market" : null;
  }

  watch(
    () => `${needed()} ${offers.value.length > 0} ${view.value.prompt?.ask}`,
    () => {
      if (replaying) return;
      // The log and the houses stay open while others play.
      if (offers.value.length || needed() || open.value === "hand" || open.value === "market")
        open.value = needed();
    },
    { immediate: true },
  );

  watch(
    suggested,
    (offer) => {
      if (offer?.zone === "hand") open.value = "hand";
      else if (offer?.zone === "market" || offer?.zone === "devoured") open.value = "market";
      // A drawer would lie over the map, and the buttons on it.
      else if (offer && (offer.at || open.value !== "hand")) open.value = null;
    },
    { immediate: true },
  );

  return open;
}
