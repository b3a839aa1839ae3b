import type { Pack, Slot } from "../pack";

export const idsIn = ({ tiles }: Pack, category?: string) =>
  tiles.filter((tile) => tile.category === category).map(({ id }) => id);

/** A slot that draws from the tiles of that category, or from every tile if the pack has none of it. */
export function newSlot(pack: Pack, position: Slot["position"], category: string | undefined): Slot {
  const tilePool = idsIn(pack, category);
  return { position, category, tilePool: tilePool.length ? tilePool : pack.tiles.map(({ id }) => id) };
}
