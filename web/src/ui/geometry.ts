import type { Extent, Point } from "../backend/wire";

/** A rectangle. `x` and `y` are its top left corner. */
export interface Box extends Point, Extent {}

/** A press that moves this far is a drag. */
export const DRAG_PX = 9;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** An event's point, measured from the element's top left corner. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
