import type { Point } from "../../backend/wire";

/** One 60° step, in radians. */
export const STEP = Math.PI / 3;

/** A pointy-top hex of size 1, clockwise on screen. */
export const CORNERS: Point[] = Array.from({ length: 6 }, (_, i) => ({
  x: Math.cos((i + 0.5) * STEP),
  y: Math.sin((i + 0.5) * STEP),
}));

/** An SVG path of a hex at each centre. */
export function hexPath(centres: Point[], size = 1): string {
  const corner = (at: Point, { x, y }: Point) =>
    `${(at.x + size * x).toFixed(3)} ${(at.y + size * y).toFixed(3)}`;
  return centres.map((at) => `M${CORNERS.map((to) => corner(at, to)).join("L")}Z`).join("");
}
