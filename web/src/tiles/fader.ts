import type { LayerJson, LayerSet } from "../backend/wire";

/** A piece is a frame, x, y, a corner, quarter turns, and whether it is mirrored. */
export const PIECE = 6;

export interface Layer extends Omit<LayerJson, "shape"> {
  pieces: number[];
}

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

interface Fade {
  layer: Layer;
  from: number;
  to: number;
  began: number;
}

// A fade is never less than a frame old, so that the very next frame shows something.
const FIRST_FRAME = 1 / 60;

/** Fades layers in when they are shown, and out when they no longer are. Times are in seconds. */
export class Fader {
  private readonly fades = new Map<string, Fade>();

  constructor(private readonly seconds: () => number) {}

  private opacity({ from, to, began }: Fade, now: number): number {
    const length = this.seconds();
    return now - began >= length ? to : from + ((to - from) * Math.max(FIRST_FRAME, now - began)) / length;
  }

  show(layers: readonly Layer[], now: number): void {
    const wanted = new Map([...this.fades].map(([key, { layer }]) => [key, { layer, to: 0 }]));
    for (const layer of layers) {
      // One that follows the pointer is the same layer wherever it is, so it jumps.
      wanted.set(layer.jumps ? layer.name : `${layer.name} ${layer.at} ${layer.pieces}`, {
        layer,
        to: layer.opacity,
      });
    }
    for (const [key, { layer, to }] of wanted) {
      const fade = this.fades.get(key);
      if (fade?.to === to) fade.layer = layer;
      else this.fades.set(key, { layer, to, from: fade ? this.opacity(fade, now) : 0, began: now });
    }
  }

  /** As they look at that moment, and whether any will look different at the next. */
  at(now: number): { layers: Layer[]; fading: boolean } {
    const layers: Layer[] = [];
    let fading = false;
    for (const [key, fade] of this.fades) {
      const opacity = this.opacity(fade, now);
      fading ||= opacity !== fade.to;
      if (opacity > 0) layers.push({ ...fade.layer, opacity });
      else if (!fade.to) this.fades.delete(key);
    }
    return { layers, fading };
  }
}
