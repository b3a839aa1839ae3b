import { watch } from "vue";
import type { Box, usePanZoom } from "../../../ui/panZoom";
import type { Game } from "../play/game";
import { around, boxOf, type Places, pointOf } from "./spots";

const READABLE = 0.8;
const PAUSES = ["turn", "over", "verdict"];

interface Scene {
  places: Places;
  whole: Box;
  small: boolean;
}

/** A phone shows the whole map too small to play on, so until the player steers it closes in on the offers. */
export function useFollowing(
  game: Game,
  lens: ReturnType<typeof usePanZoom>,
  scene: () => Scene | undefined,
) {
  let steered = false;

  function reveal(at: string): void {
    const place = scene()?.places[at];
    if (place) lens.bringIntoView(pointOf(place.centre), 90);
  }

  function follow(): void {
    const now = scene();
    if (!now) return;
    const { places, whole, small } = now;
    const { theirs, events, replayed, skipped } = game.shown.value;
    const happened = theirs ? (events.find(({ data }) => data.at)?.data.at as string | undefined) : undefined;
    const suggested = game.suggested.value?.at;
    const offered = game.offers.value.flatMap(({ at }) => (at ? [boxOf(places[at], 75)] : []));
    if (suggested && small) lens.closeIn(boxOf(places[suggested], 200), READABLE);
    else if (suggested) reveal(suggested);
    else if (!small || steered) {
      if (happened && !offered.length) reveal(happened);
    } else if (offered.length) lens.closeIn(around(offered), READABLE);
    else if (happened) lens.closeIn(boxOf(places[happened], 200), READABLE);
    else if ((replayed && skipped) || events.some(({ kind }) => PAUSES.includes(kind))) lens.showWhole(whole);
  }

  watch(
    () => game.view.value.active,
    () => {
      steered = false;
    },
  );
  watch([game.offers, game.shown], follow);
  watch(game.suggested, (offer) => offer && follow());

  return {
    follow,
    reveal,
    /** Leaves the map where the player put it, for the rest of this turn. */
    yieldToPlayer(): void {
      steered = true;
    },
  };
}
