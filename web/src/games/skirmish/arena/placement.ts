import type { Perspective } from "../../../tiles/perspective";
import type { AnimatedUnit } from "./animation";

/** The width of a tile in the pixels that a unit is styled in. */
export const TILE = 95;

/** The style that places a unit on its cell, and tells its CSS animations where its target is. */
export function placementOf(perspective: Perspective, { at, toward }: AnimatedUnit) {
  const { x, y } = perspective.project(at);
  const [scale, target] = [perspective.tileWidth(at[1]) / TILE, perspective.project(toward ?? at)];
  return {
    transform: `translate(${x}px, ${y}px) scale(${scale})`,
    "--toward-x": `${(target.x - x) / scale}px`,
    "--toward-y": `${(target.y - y) / scale}px`,
  };
}
