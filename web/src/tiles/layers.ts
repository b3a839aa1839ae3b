import type { LayerJson, LayerSet } from "../backend/wire";

/** The count of numbers in a piece: a frame, x, y, a corner, quarter turns, and whether it is mirrored. */
export const PIECE = 6;

export interface Layer extends Omit<LayerJson, "shape"> {
  pieces: number[];
}

/** The layer at that index of a set, with its shape's pieces. */
export function layerOf({ layers, shapes }: LayerSet, number: number): Layer {
  const { shape, ...layer } = layers[number];
  return { ...layer, pieces: shapes[shape] };
}

/** The cells of a merged region, each of which is four pieces. */
export function cellsOf({ pieces }: Layer): number[][] {
  return Array.from({ length: pieces.length / PIECE / 4 }, (_, at) =>
    pieces.slice(4 * PIECE * at + 1, 4 * PIECE * at + 3),
  );
}
