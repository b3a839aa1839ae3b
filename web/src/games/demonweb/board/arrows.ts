import type { Point } from "../../../backend/wire";

const WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The index of the point that an arrow key leads to, or -1. A point straight ahead beats a nearer one to the side. */
export function nextInDirection(key: string, from: Point, points: Point[]): number {
  const way = WAYS[key];
  if (!way) return -1;
  const efforts = points.map(({ x, y }) => {
    const [dx, dy] = [x - from.x, y - from.y];
    const ahead = dx * way.x + dy * way.y;
    return ahead > 1 ? ahead + 2 * Math.abs(dx * way.y - dy * way.x) : Infinity;
  });
  const least = Math.min(...efforts);
  return least === Infinity ? -1 : efforts.indexOf(least);
}
