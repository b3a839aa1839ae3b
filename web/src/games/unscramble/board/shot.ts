import type { AnchorDisplay, Point } from "../../../backend/wire";
import type { Patch } from "../../../ui/surface";
import { changedCells, type Tiles } from "./tiles";

/** Everything that one frame shows. */
export interface Shot {
  /** The middle of the board, and one tile size, in device pixels. */
  origin: Point;
  scale: number;
  density: number;
  tiles: Tiles;
  /** An anchor's tiles, off the board and swung about its pivot. */
  lifted?: { anchor: AnchorDisplay; angle: number };
  /** Every tile, part of the way to another position. */
  glide?: { to: Tiles; share: number };
  pivots: readonly AnchorDisplay[];
  pointed: AnchorDisplay | null;
  markWrong: boolean;
  /** From 0, a puzzle, to 1, the bare picture. */
  whole: number;
}

// In tile sizes from a pivot: the far corners of a ring's tiles, and their smooth edge.
const SWEEP = 2.9;

/**
 * The part of the canvas in which two frames differ, or undefined if it may be all of it. A turn touches a
 * small share of the pixels, and drawing only those is what keeps it smooth without a graphics card.
 */
export function patchBetween(before: Shot, now: Shot, cells: readonly Point[]): Patch | undefined {
  const everywhere = ["scale", "density", "pivots", "markWrong", "whole", "glide"] as const;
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
