import { expect, test } from "vitest";
import type { SkirmishDisplay } from "../src/backend/wire";
import { layersOf } from "../src/games/skirmish/arena/overlays";
import { layerOf } from "../src/tiles/layers";
import { cases, frames, styles } from "./skirmishOverlays.json";

const display = { styles, kit: { frames: frames.map((name) => ({ name })) } } as unknown as SkirmishDisplay;

test.each(cases)(
  "overlays become the layers that Python makes of them, case %#",
  ({ overlays, layerSet }) => {
    expect(layersOf(overlays, display)).toEqual(
      layerSet.layers.map((_, number) => layerOf(layerSet, number)),
    );
  },
);
