import type { AnchorDisplay, Point } from "../../../backend/wire";
import type { PixelRect } from "../../../ui/webglCanvas";
import { changedCells, type Tiles } from "./tiles";

/** Everything that one frame shows. */
export interface FrameState {
  /** The middle of the board, and one tile size, in device pixels. */
  origin: Point;
  scale: number;
  density: number;
  tiles: Tiles;
  /** The anchor whose tiles are turning, and their angle about its pivot. */
  lifted?: { anchor: AnchorDisplay; angle: number };
  /** The position that every tile is gliding to, and how far along they are. */
  glide?: { to: Tiles; share: number };
  pivots: readonly AnchorDisplay[];
  pointed: AnchorDisplay | null;
  markWrong: boolean;
  /** How far the borders have faded: 0 shows a puzzle, and 1 the bare picture. */
  revealShare: number;
}

// A turn reaches this many tile sizes from its pivot, at the far corners of a ring's tiles.
const SWEEP = 2.9;

/**
 * The part of the canvas in which two frames differ, or undefined if it may be all of it. A turn touches a
 * small share of the pixels, and drawing only those is what keeps it smooth without a graphics card.
 */
export function changedRect(
  before: FrameState,
  now: FrameState,
  cells: readonly Point[],
): PixelRect | undefined {
  const everywhere = ["scale", "density", "pivots", "markWrong", "revealShare", "glide"] as const;
  const panned = before.origin.x !== now.origin.x || before.origin.y !== now.origin.y;
  if (panned || everywhere.some((part) => before[part] !== now[part])) return undefined;

  const anchors = [before.lifted?.anchor, now.lifted?.anchor];
  if (before.pointed !== now.pointed) anchors.push(before.pointed ?? undefined, now.pointed ?? undefined);
  const changed = before.tiles === now.tiles ? [] : changedCells(before.tiles, now.tiles);
  const spots = [...anchors.filter((anchor) => anchor !== undefined), ...changed.map((cell) => cells[cell])];
  if (!spots.length) return { left: 0, top: 0, right: 0, bottom: 0 };
  const [xs, ys] = (["x", "y"] as const).map((axis) =>
    spots.map((at) => now.origin[axis] + at[axis] * now.scale),
  );
  const reach = SWEEP * now.scale + 2;
  return {
    left: Math.floor(Math.min(...xs) - reach),
    top: Math.floor(Math.min(...ys) - reach),
    right: Math.ceil(Math.max(...xs) + reach),
    bottom: Math.ceil(Math.max(...ys) + reach),
  };
}
