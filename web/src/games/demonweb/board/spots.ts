import type { Place, Point } from "../../../backend/wire";
import { type Box, distance } from "../../../ui/geometry";
import { COLOURS } from "../houses";
import type { Offer } from "../play/offers";
import type { Slots } from "./slots";

export type Places = Record<string, Place>;

// Spies are larger than the drawing allows for, so they are spread out by this factor.
const SPY_SPREAD = 1.3;

export const pointOf = ([x, y]: number[]): Point => ({ x, y });

export const svgTransform = ({ x, y }: Point, scale = 1) => `translate(${x} ${y}) scale(${scale})`;

/** A location's rectangle, grown by `margin` on every side. */
export function boxOf({ centre: [x, y], half: [across, down] }: Place, margin = 0): Box {
  return {
    x: x - across - margin,
    y: y - down - margin,
    width: 2 * (across + margin),
    height: 2 * (down + margin),
  };
}

export function boundingBox(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** Where a house's spy stands at a site. */
export function spyPoint({ spies, centre }: Place, colour: string): Point {
  const [x, y] = spies[COLOURS.indexOf(colour)];
  return { x: centre[0] + (x - centre[0]) * SPY_SPREAD, y: y + 2 };
}

/** The points of the pieces or spaces that can be clicked for an offer. */
export function spotsOf({ verb, piece, colour = "" }: Offer, place: Place, slots: Slots): Point[] {
  if (piece === "gem") return [pointOf(place.gem ?? place.centre)];
  if (piece === "spy" || verb === "spy") return [spyPoint(place, colour)];
  return place.troops.filter((_, at) => slots[at] === (piece ? colour : null)).map(pointOf);
}

function gap({ x, y }: Point, { centre, half }: Place): number {
  return Math.hypot(
    Math.max(0, Math.abs(x - centre[0]) - half[0]),
    Math.max(0, Math.abs(y - centre[1]) - half[1]),
  );
}

/** The nearest of those locations, if it is within `reach`. A gem counts as part of its tunnel. */
export function nearest(point: Point, names: string[], places: Places, reach: number): string | undefined {
  const away = (name: string) => {
    const { gem } = places[name];
    return Math.min(
      gap(point, places[name]),
      gem ? Math.max(0, distance(point, pointOf(gem)) - 10) : Infinity,
    );
  };
  return names.filter((name) => away(name) <= reach).sort((a, b) => away(a) - away(b))[0];
}
