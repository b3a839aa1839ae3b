import type { Point } from "../../../backend/wire";
import { distance } from "../../../ui/geometry";
import type { Offer } from "../play/offers";
import type { Slots } from "./slots";
import { nearest, type Places, spotsOf } from "./spots";

export type MapOffer = Offer & { at: string };

export interface Aim {
  at: string;
  choices: MapOffer[];
  /** The offer that a click would play. Without one, a click opens a menu of the choices. */
  offer?: MapOffer;
}

const PIECE = 14;
const MOUSE_SLACK_PX = 8;
const FINGER_SLACK_PX = 24;
// A finger cannot tell smaller pieces apart.
const FINGER_PIECE_PX = 13;

/** The location and offer at a point on the map. `scale` is pixels for one of the map's units. */
export function aimAt(
  point: Point,
  { places, slots, offers }: { places: Places; slots: Record<string, Slots>; offers: MapOffer[] },
  scale: number,
  finger: boolean,
): Aim | undefined {
  const [all, offered] = [Object.keys(places), offers.map(({ at }) => at)];
  const slack = (finger ? FINGER_SLACK_PX : MOUSE_SLACK_PX) / scale;
  const at =
    nearest(point, offered, places, 0) ??
    nearest(point, all, places, 0) ??
    nearest(point, offered, places, slack) ??
    nearest(point, all, places, slack);
  if (at === undefined) return undefined;
  const choices = offers.filter((offer) => offer.at === at);
  if (choices.length < 2) return { at, choices, offer: choices[0] };
  const reach = PIECE * places[at].scale;
  if (finger && reach * scale < FINGER_PIECE_PX) return { at, choices };
  const away = (offer: Offer) =>
    Math.min(...spotsOf(offer, places[at], slots[at]).map((spot) => distance(point, spot)));
  return {
    at,
    choices,
    offer: choices.filter((offer) => away(offer) <= reach).sort((a, b) => away(a) - away(b))[0],
  };
}
