import type { SkirmishWorkshopStart, WorkshopStart } from "../../../backend/wire";
import { isValues, type Path, unusedName, type Values, withKeyRenamed } from "../../../workshop/values";
import { useWorkshop } from "../../../workshop/workshop";

// These types have only the keys that the editors use. The forms get the rest from the schema.

export interface Named {
  id: string;
  name: string;
}

export interface Card extends Named {
  type?: "minion" | "spell" | "relic" | "general";
  faction?: string;
  token?: boolean;
  cost?: number;
  attack?: number;
  health?: number;
}

export interface Deck extends Named {
  faction: string;
  cards: Record<string, number>;
}

/** A draft holds only its own parts, which are added to the shipped ones. */
export interface Pack {
  factions: Named[];
  cards: Card[];
  decks: Deck[];
  art: Record<string, Values>;
}

export type ListKey = "factions" | "cards" | "decks";

const EMPTY: Pack = { factions: [], cards: [], decks: [], art: {} };

export const wholePack = (draft: Values): Pack => ({ ...EMPTY, ...draft });
export const ownNames = ({ cards, decks }: Pack) => [...cards, ...decks].map(({ id }) => id);
export const shippedPack = (start: WorkshopStart) => start.shipped as unknown as Pack;
export const useSkirmishWorkshop = () => useWorkshop<Pack, SkirmishWorkshopStart>();

/** The draft's parts of one kind, and then the shipped ones that they do not replace. */
export function withShipped<Key extends ListKey>(pack: Pack, start: WorkshopStart, key: Key): Pack[Key] {
  const own = new Set(pack[key].map(({ id }) => id));
  return [...pack[key], ...shippedPack(start)[key].filter(({ id }) => !own.has(id))] as Pack[Key];
}

export const suitsDeck = (card: Card, faction: string) =>
  card.type !== "general" && !card.token && (card.faction ?? faction) === faction;

export const cardDetail = ({ type = "minion", cost = 0, attack = 0, health = 0 }: Card) =>
  type === "general" ? "general" : `${cost} mana, ${type === "minion" ? `${attack}/${health}` : type}`;

export const unusedId = (noun: string, parts: Named[]) =>
  unusedName(
    (number) => `my-${noun}-${number}`,
    parts.map(({ id }) => id),
  );

const REFERENCES: Record<ListKey, string[]> = {
  cards: ["general", "power", "card", "into"],
  factions: ["faction"],
  decks: [],
};

function withReferences(value: unknown, keys: string[], from: string, to: string): unknown {
  if (Array.isArray(value)) return value.map((entry) => withReferences(entry, keys, from, to));
  if (!isValues(value)) return value;
  const change = ([key, inner]: [string, unknown]) => [
    key,
    keys.includes(key) && inner === from ? to : withReferences(inner, keys, from, to),
  ];
  return Object.fromEntries(Object.entries(value).map(change));
}

/** The changes that give a part a new id, wherever the draft names it. */
export function renaming(pack: Pack, key: ListKey, index: number, to: string): [Path, unknown][] {
  const from = pack[key][index].id;
  const own: [Path, unknown] = [[key, index, "id"], to];
  // An opened file may repeat an id, and the references then stay with the other part.
  if (pack[key].filter(({ id }) => id === from).length > 1) return [own];
  const { factions, cards, decks, art } = withReferences(pack, REFERENCES[key], from, to) as Pack;
  const rekey = <T>(byCard: Record<string, T>) =>
    key === "cards" ? withKeyRenamed(byCard, from, to) : byCard;
  return [
    [["factions"], factions],
    [["cards"], cards],
    [["decks"], decks.map((deck) => ({ ...deck, cards: rekey(deck.cards) }))],
    [["art"], rekey(art)],
    own,
  ];
}
