import type { Point, SkirmishFigures, UnitJson } from "../../../backend/wire";
import { type Cell, cellKey, type Perspective } from "../../../tiles/perspective";

/** The cell of the nearest figure at that point, or else the cell on the ground, as `silhouettes.py` picks. */
export function pickFigure(
  perspective: Perspective,
  { size, top, numbers, solid, silhouettes }: SkirmishFigures,
  units: readonly UnitJson[],
  point: Point,
): Cell | undefined {
  const ground = perspective.pick(point);
  const lowest = perspective.pickBelow(point)?.[1] ?? 0;

  /** The point's offset from the middle of the unit's cell, in tile widths. */
  function offset({ at }: UnitJson): Point {
    const [{ x, y }, tile] = [perspective.project(at), perspective.tileWidth(at[1])];
    return { x: (point.x - x) / tile, y: (point.y - y) / tile };
  }

  function onNumbers(unit: UnitJson): boolean {
    const { x, y } = offset(unit);
    return Math.abs(x) >= numbers[0] && y >= numbers[1];
  }

  function covers(unit: UnitJson): boolean {
    const [{ x, y }, rows] = [offset(unit), silhouettes[unit.card] ?? []];
    const column = Math.floor(((unit.seat ? -x : x) / size + 0.5) * rows.length);
    return rows[Math.floor(((y + top) / size) * rows.length)]?.[column] === solid;
  }

  if (ground && units.some((unit) => cellKey(unit.at) === cellKey(ground) && onNumbers(unit))) return ground;
  const found = units.filter((unit) => (!ground || unit.at[1] >= lowest) && covers(unit));
  return found.sort((one, other) => one.at[1] - other.at[1])[0]?.at ?? ground;
}
