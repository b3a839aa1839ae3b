import type { Point } from "../../../backend/wire";
import { isDoubleTap } from "../../../ui/doubleTap";
import { distance } from "../../../ui/geometry";
import type { Aim, MapOffer } from "./aiming";

// After this long, a tap on a neighbouring space is a second decision.
const AIMING_MS = 350;

/**
 * Makes a function that says whether a tap on the map is the stray half of a double tap. A move changes what is
 * offered and where the map lies, so a double tap may only repeat its first action.
 */
export function strayTapFilter(pointOf: (event: MouseEvent) => Point, offers: () => MapOffer[]) {
  let lastTap: { event: PointerEvent; point: Point; action?: string; offered: MapOffer[] } | undefined;

  return function isStray(event: PointerEvent, aim?: Aim): boolean {
    const action = aim?.offer?.action;
    if (lastTap && isDoubleTap(lastTap.event, event)) {
      const aimed =
        event.timeStamp - lastTap.event.timeStamp >= AIMING_MS &&
        distance(pointOf(lastTap.event), lastTap.point) < 1 &&
        lastTap.offered.some((offer) => offer.action === action);
      if (!action || !(aimed || action === lastTap.action)) return true;
    }
    lastTap = { event, point: pointOf(event), action, offered: offers() };
    return false;
  };
}
