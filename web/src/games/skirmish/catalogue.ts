import type { SkirmishCard, SkirmishCatalogue, SkirmishTerm } from "../../backend/wire";
import { capitalised } from "../../ui/text";

/** The number of copies of each card in a deck, by the card's id. */
export type Copies = Record<string, number>;

/** A pack's ids can be any word, such as `constructor`, so these objects inherit nothing. */
function byId<T extends { id: string }>(things: T[]): Record<string, T> {
  return Object.assign(Object.create(null), Object.fromEntries(things.map((thing) => [thing.id, thing])));
}

/** The cards, factions and terms of a pack or a match, ready to be looked up. */
export function indexCatalogue(all: SkirmishCatalogue) {
  return {
    all,
    cards: byId(all.cards),
    factions: byId(all.factions),
    decks: byId(all.decks),
    /** The name, meaning and icon of a mark such as `sneak 2`, with its number in the words. */
    termOf(mark: string): SkirmishTerm {
      const [key, number = ""] = mark.split(" ");
      const term = all.terms[key];
      return {
        ...term,
        name: `${term.name} ${number}`.trim(),
        meaning: term.meaning.replace("{}", number || "N"),
      };
    },
  };
}

export type Catalogue = ReturnType<typeof indexCatalogue>;

export const copiesOf = (cards: Copies, id: string) => (Object.hasOwn(cards, id) ? cards[id] : 0);

export const sizeOf = (cards: Copies) => Object.values(cards).reduce((sum, copies) => sum + copies, 0);

/** Those of a deck's cards that the catalogue has, in order of cost. */
export function entriesOf({ all }: Catalogue, cards: Copies): { card: SkirmishCard; copies: number }[] {
  return all.cards.map((card) => ({ card, copies: copiesOf(cards, card.id) })).filter(({ copies }) => copies);
}

/** The line under a card's name, such as "Knight minion". */
export function kindOf({ type, token, tribe }: SkirmishCard): string {
  if (token && type === "spell") return "Power";
  return capitalised(`${tribe} ${token ? "token" : type}`.trim());
}

/** Whether a deck can hold the card. Tokens, powers and generals are in the catalogue too. */
export const isCollectible = ({ type, token }: SkirmishCard) => !token && type !== "general";
