import type { DemonwebWorkshopStart, Point } from "../../../backend/wire";
import { isSame, type Values } from "../../../workshop/values";
import { useWorkshop } from "../../../workshop/workshop";

// These types have only the keys that the editors use. The forms get the rest from the schema.

export interface Location {
  short: string;
  name?: string;
  size?: number;
  neutrals?: number;
  points?: number;
  start?: boolean;
  position?: Point;
}

export interface Tile {
  id: string;
  category?: string;
  region?: string;
  locations: Location[];
  paths?: string[][];
  edgeConnections?: { edge: string; location: string }[];
  specialRules?: { sites: string[] };
}

export interface Slot {
  position: { q: number; r: number };
  category?: string;
  tilePool: string[];
}

export interface Layout {
  playerCount: number;
  layout: Slot[];
}

export interface Section {
  id: string;
  region?: string;
  locations: Location[];
}

export interface StaticMap {
  centre: Section;
  wings: Section[];
  paths: string[][];
}

export interface Card {
  name: string;
  copies?: number;
  cost?: number;
  aspect?: string;
  emblem?: string;
}

export interface HalfDeck {
  id: string;
  name?: string;
  cards: Card[];
}

export interface Pack {
  orientation: string;
  tiles: Tile[];
  layouts: Record<string, Layout>;
  staticMap: StaticMap;
  starterCards: Card[];
  supplyCards: Card[];
  junkCard: Card;
  halfDecks: HalfDeck[];
}

export const CATEGORIES: Record<string, string> = { A: "Centre", C: "Ring", B: "Outer", X: "Experimental" };

export const tileTitle = (tile: Tile) => tile.region || tile.id;

export const useDemonwebWorkshop = () => useWorkshop<Pack, DemonwebWorkshopStart>();

export const shippedPack = (start: DemonwebWorkshopStart) => start.shipped as unknown as Pack;

export function wholePack(draft: Values, start: DemonwebWorkshopStart): Pack {
  const pack = { ...shippedPack(start), ...draft };
  return draft.tiles && !draft.layouts ? { ...pack, layouts: fillableLayouts(pack) } : pack;
}

/** A shipped layout skips the tiles that a pack lacks. In a layout of the pack's own they would be faults. */
function fillableLayouts({ tiles, layouts }: Pack): Pack["layouts"] {
  const ids = new Set(tiles.map(({ id }) => id));
  const trimmed = withPools(layouts, ({ tilePool }) => tilePool.filter((id) => ids.has(id)));
  // Each slot needs a tile of its own. The shipped slots of one category draw from the same tiles.
  const hasTiles = ([, { layout }]: [string, Layout]) =>
    layout.every(
      (slot) => slot.tilePool.length >= layout.filter((it) => it.category === slot.category).length,
    );
  return Object.fromEntries(Object.entries(trimmed).filter(hasTiles));
}

export function withPools(layouts: Pack["layouts"], poolOf: (slot: Slot) => string[]): Pack["layouts"] {
  const change = ([name, layout]: [string, Layout]) => [
    name,
    { ...layout, layout: layout.layout.map((slot) => ({ ...slot, tilePool: poolOf(slot) })) },
  ];
  return Object.fromEntries(Object.entries(layouts).map(change));
}

/** The tiles and half-decks that differ from the shipped ones. */
export function ownParts(pack: Pack, start: DemonwebWorkshopStart) {
  const shipped = shippedPack(start);
  const own = <T extends { id: string }>(parts: T[], ours: T[]) =>
    parts.filter(
      (part) =>
        !isSame(
          part,
          ours.find(({ id }) => id === part.id),
        ),
    );
  return { tiles: own(pack.tiles, shipped.tiles), halfDecks: own(pack.halfDecks, shipped.halfDecks) };
}

export function ownNames(pack: Pack, start: DemonwebWorkshopStart): string[] {
  const { tiles, halfDecks } = ownParts(pack, start);
  const ours = new Set(
    shippedPack(start).halfDecks.flatMap(({ cards }) => cards.map((card) => JSON.stringify(card))),
  );
  const cards = halfDecks.flatMap((deck) => deck.cards.filter((card) => !ours.has(JSON.stringify(card))));
  return [...tiles.map(({ id }) => id), ...halfDecks.map(({ id }) => id), ...cards.map(({ name }) => name)];
}
