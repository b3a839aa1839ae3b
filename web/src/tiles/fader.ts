import type { Layer } from "./layers";

interface Fade {
  layer: Layer;
  from: number;
  to: number;
  began: number;
}

// A new fade starts one frame in, so that the very next frame shows something.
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
      // A layer that follows the pointer has the same key wherever it is, so it jumps and does not fade.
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

  /** The layers with their opacities at that time, and whether any is still fading. */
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
