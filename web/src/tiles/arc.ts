import type { Point } from "../backend/wire";
import { clamp, distance } from "../ui/geometry";

export interface Chevron extends Point {
  /** Radians clockwise from east. */
  angle: number;
  alpha: number;
}

// These lengths are in the stage's pixels.
export const WIDTH = 38;
const LIFT = 47.5;
const RAMP = 40;
const SPEED = 95 / 1.5;
const SHORT = 190;

/** Chevrons that stream from one point to another. */
export function arc(start: Point, end: Point, seconds: number): Chevron[] {
  const length = distance(start, end);
  if (length < RAMP) return [];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const first = (seconds * SPEED * clamp(SHORT / length, 1, 1.5)) % WIDTH;
  return Array.from({ length: Math.ceil((length - first) / WIDTH) }, (_, index) => {
    const along = (first + index * WIDTH) / length;
    return {
      x: start.x + along * across,
      y: start.y + along * down - LIFT * Math.sin(Math.PI * along),
      angle: Math.atan2(down - LIFT * Math.PI * Math.cos(Math.PI * along), across),
      alpha: Math.min(1, (Math.min(along, 1 - along) * length) / RAMP),
    };
  });
}
