import type { Point, SkirmishCard, SkirmishFigures, UnitJson } from "../../../backend/wire";
import { type Cell, cellKey, type Perspective } from "../../../tiles/perspective";

const SQUARES = 20;

/** The cell of the nearest figure at that point, or else the cell on the ground, as `silhouettes.py` picks. */
export function pickFigure(
  perspective: Perspective,
  { size, top, numbers }: SkirmishFigures,
  cards: Record<string, SkirmishCard>,
  units: readonly UnitJson[],
  point: Point,
): Cell | undefined {
  const ground = perspective.pick(point);
  if (perspective.isFlat) return ground;
  const lowest = perspective.pickBelow(point)?.[1] ?? 0;

  /** The point's offset from the middle of the unit's cell, in tile widths. */
  function offset({ at }: UnitJson): Point {
    const [{ x, y }, tile] = [perspective.project(at), perspective.sizeOf(at).width];
    return { x: (point.x - x) / tile, y: (point.y - y) / tile };
  }

  function onNumbers(unit: UnitJson): boolean {
    const { x, y } = offset(unit);
    return Math.abs(x) >= numbers[0] && y >= numbers[1];
  }

  function covers(unit: UnitJson): boolean {
    const { x, y } = offset(unit);
    const column = Math.floor(((unit.seat ? -x : x) / size + 0.5) * SQUARES);
    const row = Math.floor(((y + top) / size) * SQUARES);
    if (Math.min(row, column) < 0 || Math.max(row, column) >= SQUARES) return false;
    const bit = row * SQUARES + column;
    return (Number.parseInt(cards[unit.card].silhouette[bit >> 2], 16) & (8 >> (bit % 4))) > 0;
  }

  if (ground && units.some((unit) => cellKey(unit.at) === cellKey(ground) && onNumbers(unit))) return ground;
  const found = units.filter((unit) => (!ground || unit.at[1] >= lowest) && covers(unit));
  return found.sort((one, other) => one.at[1] - other.at[1])[0]?.at ?? ground;
}
