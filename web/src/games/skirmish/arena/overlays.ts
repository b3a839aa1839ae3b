import type { SkirmishDisplay } from "../../../backend/wire";
import type { Layer } from "../../../tiles/layers";
import { region, route, single } from "../../../tiles/shapes";
import type { Overlay } from "../play/guides";

/** The renderer's layers for overlays that are shown together, as `overlays.layers_of` makes them. */
export function layersOf(
  overlays: readonly Overlay[],
  { styles, kit }: Pick<SkirmishDisplay, "styles" | "kit">,
): Layer[] {
  const numberOf = (frame: string) => kit.frames.findIndex(({ name }) => name === frame);
  const regions = new Map(overlays.map(({ style, cells }) => [styles[style].name, cells]));
  return overlays.flatMap(({ style, cells }) => {
    const { form, frame, meets, name, tint, opacity, z, pulses, jumps } = styles[style];
    const look = { name, tint, opacity, z, pulses, jumps };
    if (form === "each")
      return cells.map((at) => ({ ...look, at: [...at], pieces: single(numberOf(frame)) }));
    const pieces =
      form === "route"
        ? route(numberOf, cells)
        : region(numberOf, cells, regions.get(meets) ?? [], form === "outline" ? "hover" : "large");
    return { ...look, at: [0, 0], pieces };
  });
}
