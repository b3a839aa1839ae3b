import { watch } from "vue";
import type { Box } from "../../../ui/geometry";
import type { PanZoom } from "../panZoom";
import type { DemonwebTable } from "../play/table";
import { boundingBox, boxOf, type Places, pointOf } from "./spots";

const READABLE_SCALE = 0.8;
const PAUSES = ["turn", "over", "verdict"];

interface MapLayout {
  places: Places;
  whole: Box;
  small: boolean;
}

/** Moves the map to what matters now. A phone also zooms in on the offers, until the player moves the map. */
export function useAutoFollow(table: DemonwebTable, panZoom: PanZoom, layout: () => MapLayout | undefined) {
  let movedByPlayer = false;

  function reveal(at: string): void {
    const place = layout()?.places[at];
    if (place) panZoom.bringIntoView(pointOf(place.centre), 90);
  }

  function follow(): void {
    const now = layout();
    if (!now) return;
    const { places, whole, small } = now;
    const { byOthers, events, replayed, skipped } = table.shown.value;
    const happened = byOthers
      ? (events.find(({ data }) => data.at)?.data.at as string | undefined)
      : undefined;
    const suggested = table.suggested.value?.at;
    const offered = table.offers.value.flatMap(({ at }) => (at ? [boxOf(places[at], 75)] : []));
    if (suggested && small) panZoom.closeIn(boxOf(places[suggested], 200), READABLE_SCALE);
    else if (suggested) reveal(suggested);
    else if (!small || movedByPlayer) {
      if (happened && !offered.length) reveal(happened);
    } else if (offered.length) panZoom.closeIn(boundingBox(offered), READABLE_SCALE);
    else if (happened) panZoom.closeIn(boxOf(places[happened], 200), READABLE_SCALE);
    else if ((replayed && skipped) || events.some(({ kind }) => PAUSES.includes(kind)))
      panZoom.showWhole(whole);
  }

  watch(
    () => table.view.value.active,
    () => {
      movedByPlayer = false;
    },
  );
  watch([table.offers, table.shown], follow);
  watch(table.suggested, (offer) => offer && follow());

  return {
    follow,
    reveal,
    /** Leaves the map where the player put it, for the rest of this turn. */
    pauseForTurn(): void {
      movedByPlayer = true;
    },
  };
}
