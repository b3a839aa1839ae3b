import { backend } from "../../backend";
import type { LayoutCard, MapReply, MapRequest, PackReport } from "../../backend/wire";
import { type CheckedPack, packsOf } from "../../hall/packs/packs";
import { count } from "../../ui/text";

export type Pack = CheckedPack<PackReport>;

export const packs = packsOf<PackReport>("demonweb");

/** Asks the map maker's tool for a map from that pack. */
export function makeMap({ file }: { file?: { base64: string } }, request: MapRequest): Promise<MapReply> {
  return backend.runTool("demonweb-map", { pack: file?.base64, ...request });
}

/** A layout's label. A name like `3-player-compact` is reworded, and any other name is kept. */
export function layoutTitle({ name, players, tiles }: LayoutCard): string {
  const [, kind] = name.match(`^${players}-player(?:-|$)(.*)`) ?? [];
  const who = count(players, "player");
  if (kind === undefined) return `${name} (${count(tiles, "tile")}, for ${players})`;
  return `${kind ? `${who}, ${kind}` : who} (${count(tiles, "tile")})`;
}
