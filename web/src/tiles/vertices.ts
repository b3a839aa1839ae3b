import type { Kit } from "../backend/wire";
import { type Layer, PIECE } from "./layers";

export const FLOATS = 8;
// Each row is a corner, or in the last row a whole tile: its middle's offset in the cell, and its size.
const PLACES = [
  [-0.25, 0.25, 0.5],
  [0.25, 0.25, 0.5],
  [0.25, -0.25, 0.5],
  [-0.25, -0.25, 0.5],
  [0, 0, 1],
];
const TURNS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The scale of a pulsing layer at that time. */
export function pulse({ pulse: period, pulseScale }: Kit, seconds: number): number {
  const half = (2 * (seconds % period)) / period;
  const shrunk = half < 1 ? 1 - Math.cos((half * Math.PI) / 2) : 1 - Math.sin(((half - 1) * Math.PI) / 2);
  return 1 - (1 - pulseScale) * shrunk;
}

/** The same array as Python's: x, y, u, v and a premultiplied colour, for four corners of each piece. */
export function vertices(kit: Kit, layers: readonly Layer[], pulsed: number): Float32Array {
  const floats = new Float32Array(
    layers.reduce((sum, { pieces }) => sum + pieces.length / PIECE, 0) * 4 * FLOATS,
  );
  let end = 0;
  for (const { pieces, at, tint, opacity, pulses } of [...layers].sort((a, b) => a.z - b.z)) {
    const colour = [tint >> 16, (tint >> 8) & 255, tint & 255, 255].map(
      (channel) => (channel * opacity) / 255 / 255,
    );
    for (let piece = 0; piece < pieces.length; piece += PIECE) {
      const [frame, x, y, corner, turns, mirrored] = pieces.slice(piece, piece + PIECE);
      const [[across, up, side], [cos, sin]] = [PLACES[corner], TURNS[turns]];
      const size = pulses ? side * pulsed : side;
      for (const [right, high, u, v] of kit.frames[frame].corners) {
        const [dx, dy] = [size * right, size * (mirrored ? -high : high)];
        floats.set(
          [at[0] + x + across + dx * cos + dy * sin, at[1] + y + up + dy * cos - dx * sin, u, v, ...colour],
          end,
        );
        end += FLOATS;
      }
    }
  }
  return floats;
}
