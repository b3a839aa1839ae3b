import type { Cell, Perspective } from "../../../tiles/perspective";
import type { AnimatedUnit } from "./scene";

/** The width of a tile in the pixels that a unit is styled in. */
export const TILE = 95;
// On a flat board a figure is smaller and lower, so that it keeps to its own cell.
const FLAT = { scale: 0.95, drop: 14 };

/** The style that places a unit on its cell, and tells its CSS animations where its target is. */
export function placementOf(perspective: Perspective, { at, toward }: Pick<AnimatedUnit, "at" | "toward">) {
  const [{ x, y }, target] = [perspective.project(at), perspective.project(toward ?? at)];
  const { scale, drop } = perspective.isFlat ? FLAT : { scale: perspective.sizeOf(at).width / TILE, drop: 0 };
  return {
    transform: `translate(${x}px, ${y + drop}px) scale(${scale})`,
    zIndex: 1 + Math.floor((9.5 * y) / perspective.projection.value.stage[1]),
    "--toward-x": `${(target.x - x) / scale}px`,
    "--toward-y": `${(target.y - y) / scale}px`,
  };
}

/** The style that makes an element cover a cell, or the middle of a cell that is wider than `widest`. */
export function boxOf(perspective: Perspective, cell: Cell, widest = Number.POSITIVE_INFINITY) {
  const [{ x, y }, size] = [perspective.project(cell), perspective.sizeOf(cell)];
  const [width, height] = [Math.min(size.width, widest), size.height];
  return { translate: `${x - width / 2}px ${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
}
