import type { AnchorDisplay, Point } from "../../../backend/wire";
import { distance } from "../../../ui/geometry";

/** The pivot nearest to a point, or null if none is within that distance. */
export function nearestPivot(
  pivots: readonly AnchorDisplay[],
  to: Point,
  within = Number.POSITIVE_INFINITY,
): AnchorDisplay | null {
  let best: AnchorDisplay | null = null;
  for (const pivot of pivots) {
    if (distance(pivot, to) <= (best ? distance(best, to) : within)) best = pivot;
  }
  return best;
}

const LEVEL = 0.01;

const onRow = (pivots: readonly AnchorDisplay[], y: number) =>
  pivots.filter((pivot) => Math.abs(pivot.y - y) < LEVEL);

/** A pivot's row, its place in the row and the row's length, counted from 1. */
export function placeOf(pivots: readonly AnchorDisplay[], { x, y }: Point) {
  const above = new Set(
    pivots.filter((pivot) => pivot.y < y - LEVEL).map((pivot) => Math.round(pivot.y / LEVEL)),
  );
  const row = onRow(pivots, y);
  return { row: above.size + 1, dot: row.filter((pivot) => pivot.x < x + LEVEL).length, dots: row.length };
}

/**
 * Where an arrow key leads. Left and right walk a row, and up and down go to the next row's pivot nearest
 * `column`, so every pivot can be reached and a run of presses does not drift sideways.
 */
export function nextPivot(
  pivots: readonly AnchorDisplay[],
  from: AnchorDisplay,
  step: Point,
  column: number,
): AnchorDisplay {
  if (step.x) {
    const ahead = onRow(pivots, from.y).filter(({ x }) => (x - from.x) * step.x > LEVEL);
    return nearestPivot(ahead, from) ?? from;
  }
  const gaps = pivots.map(({ y }) => (y - from.y) * step.y).filter((gap) => gap > LEVEL);
  const y = from.y + step.y * Math.min(...gaps);
  return nearestPivot(onRow(pivots, y), { x: column, y }) ?? from;
}
