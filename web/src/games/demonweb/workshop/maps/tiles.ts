import { unusedName } from "../../../../workshop/values";
import { type Pack, type Tile, useDemonwebWorkshop, withPools } from "../pack";
import { CENTRE, withShortChanged } from "./graph";

/** A tile's keys once one of its locations has a new short, or with `undefined`, once it is gone. */
export function tileWithShort(tile: Tile, index: number, to: string | undefined): Tile {
  const from = tile.locations[index].short;
  const locations = tile.locations.toSpliced(
    index,
    1,
    ...(to ? [{ ...tile.locations[index], short: to }] : []),
  );
  // An opened file may repeat a short, and the paths then stay with the other location.
  if (locations.some(({ short }) => short === from)) return { ...tile, locations };
  const { specialRules: triad, paths = [], edgeConnections: ports = [] } = tile;
  return {
    ...tile,
    locations,
    paths: withShortChanged(paths, from, to),
    edgeConnections: ports.flatMap((port) =>
      port.location !== from ? [port] : to ? [{ ...port, location: to }] : [],
    ),
    ...(triad && {
      specialRules: { ...triad, sites: triad.sites.map((site) => (site === from ? (to ?? "") : site)) },
    }),
  };
}

/** Adds, renames and removes tiles, and keeps the layouts' pools in step. */
export function useTiles() {
  const { pack, start, editAll, show } = useDemonwebWorkshop();

  function set(index: number, tile: Tile | undefined, layouts: Pack["layouts"]): void {
    editAll([
      [["tiles", index], tile],
      [["layouts"], layouts],
    ]);
  }

  /** The layouts, with the tile in the pools of its category and out of those of its last. */
  const placed = ({ id, category }: Tile, before?: string) =>
    withPools(pack.value.layouts, ({ tilePool, category: wanted }) => {
      if (wanted && wanted === category) return [...new Set([...tilePool, id])];
      return wanted && wanted === before ? tilePool.filter((other) => other !== id) : tilePool;
    });

  function add(tile: Omit<Tile, "id">): void {
    const { tiles } = pack.value;
    const added = {
      ...tile,
      id: unusedName(
        (number) => `N${number}`,
        tiles.map(({ id }) => id),
      ),
    };
    set(tiles.length, added, placed(added));
    show("tiles", tiles.length);
  }

  /** The layouts once a tile has a new id, or none. A repeated id stays with the other tile. */
  function repooled(index: number, ...ids: string[]): Pack["layouts"] {
    const { tiles, layouts } = pack.value;
    const { id } = tiles[index];
    if (tiles.filter((tile) => tile.id === id).length > 1) return layouts;
    return withPools(layouts, ({ tilePool }) => tilePool.flatMap((other) => (other === id ? ids : [other])));
  }

  return {
    /** A new tile has a port on every other side, so that it joins a map at once. */
    addNew() {
      const names = Object.keys(start.geometries[pack.value.orientation].ports);
      const edges = names.filter((_, at) => at % (names.length / 3) === 1);
      add({
        category: "C",
        region: "New tile",
        locations: [{ short: "s1", name: "New site", size: 3, neutrals: 1, points: 3, position: CENTRE }],
        edgeConnections: edges.map((edge) => ({ edge, location: "s1" })),
      });
    },
    copy(index: number) {
      const tile = pack.value.tiles[index];
      add({ ...tile, region: `${tile.region || tile.id} copy` });
    },
    remove(index: number) {
      set(index, undefined, repooled(index));
      show("tiles", Math.max(0, index - 1));
    },
    rename: (index: number, id: string) =>
      set(index, { ...pack.value.tiles[index], id }, repooled(index, id)),
    recategorise: (index: number, tile: Tile) =>
      set(index, tile, placed(tile, pack.value.tiles[index].category)),
  };
}
