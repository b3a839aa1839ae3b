import type { Point } from "../../../../backend/wire";
import { distance } from "../../../../ui/geometry";
import { unusedName } from "../../../../workshop/values";
import type { Location } from "../pack";

/** The area that locations are placed on. Its points are fractions of its box, as a pack's positions are. */
export interface Ground {
  box: number[];
  corners: number[][];
  ports: Record<string, number[]>;
}

export const CENTRE = { x: 0.5, y: 0.5 };
// A location stays this far inside the outline, as a share of the way from the centre.
const INSET = 0.86;
const SPOTS_ACROSS = 24;

export const pointOf = ([x, y]: number[]): Point => ({ x, y });
export const positionOf = (location: Location) => location.position ?? CENTRE;
export const locationTitle = ({ name, short, points }: Location) =>
  name || `${points ? "Site" : "Tunnel"} ${short}`;

const apart = ({ box: [width, height] }: Ground, a: Point, b: Point) =>
  distance({ x: a.x * width, y: a.y * height }, { x: b.x * width, y: b.y * height });

/** The point, moved towards the centre until it is on the ground, and rounded as a file would have it. */
export function keptOn({ corners, ports }: Ground, { x, y }: Point): Point {
  const [dx, dy] = [x - CENTRE.x, y - CENTRE.y];
  const reaches = corners.map(([ax, ay], at) => {
    const [bx, by] = corners[(at + 1) % corners.length];
    const [nx, ny] = [by - ay, ax - bx];
    return (nx * dx + ny * dy) / (nx * (ax - CENTRE.x) + ny * (ay - CENTRE.y));
  });
  const scale = Math.min(1, (Object.keys(ports).length ? INSET : 1) / Math.max(...reaches, Number.EPSILON));
  const rounded = (fraction: number) => Math.abs(Math.round(fraction * 1000) / 1000);
  return { x: rounded(CENTRE.x + dx * scale), y: rounded(CENTRE.y + dy * scale) };
}

export function nearestTo(ground: Ground, point: Point, locations: Location[]): Location {
  const away = (location: Location) => apart(ground, point, positionOf(location));
  return locations.reduce((best, location) => (away(location) < away(best) ? location : best));
}

/** A new site or tunnel, in the nearest place to `near` that has room. */
export function newLocation(
  kind: "site" | "tunnel",
  ground: Ground,
  others: Location[],
  near = CENTRE,
): Location {
  const steps = Array.from({ length: SPOTS_ACROSS + 1 }, (_, step) => 0.1 + (0.8 * step) / SPOTS_ACROSS);
  const spots = steps.flatMap((x) => steps.map((y) => keptOn(ground, { x, y })));
  const enough = ground.box[1] / Math.max(4, Math.sqrt(others.length));
  const room = (spot: Point) =>
    Math.min(...others.map((other) => apart(ground, spot, positionOf(other))), enough) -
    apart(ground, spot, near) / 50;
  const position = spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  const short = unusedName(
    (number) => `${kind[0]}${number}`,
    others.map((other) => other.short),
  );
  return kind === "site" ? { short, name: "New site", size: 2, points: 2, position } : { short, position };
}

/** The paths with the one between those two locations added, or removed if it was there. */
export function withPathToggled(paths: string[][], one: string, other: string): string[][] {
  const rest = paths.filter((ends) => !(ends.includes(one) && ends.includes(other)));
  return rest.length < paths.length ? rest : [...paths, [one, other]];
}

/** The paths once a location has a new short, or with `undefined`, once it is gone. */
export function withShortChanged(paths: string[][], from: string, to: string | undefined): string[][] {
  if (to === undefined) return paths.filter((ends) => !ends.includes(from));
  return paths.map((ends) => ends.map((end) => (end === from ? to : end)));
}
