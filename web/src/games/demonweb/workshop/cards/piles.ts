import { count } from "../../../../ui/text";
import type { Models } from "../../../../workshop/form/models";
import type { Path } from "../../../../workshop/values";
import type { Card, HalfDeck, Pack } from "../pack";

/** A half-deck, or one of the pack's other groups of cards. */
export interface Pile {
  path: Path;
  title: string;
  detail: string;
  about: string;
  cards: Card[];
  /** The most designs that it can hold. */
  most: number;
  forSale: boolean;
  deck?: HalfDeck;
  pathTo(card: number): Path;
}

export const copiesIn = (cards: Card[]) => cards.reduce((sum, { copies = 1 }) => sum + copies, 0);

export function pilesOf(pack: Pack, models: Models): Pile[] {
  const decks = pack.halfDecks.map((deck, index) => ({
    path: ["halfDecks", index],
    title: deck.name || deck.id,
    about: "",
    cards: deck.cards,
    most: models.mostOf("HalfDeck", "cards"),
    forSale: true,
    deck,
    pathTo: (card: number) => ["halfDecks", index, "cards", card],
  }));
  const common = (key: "starterCards" | "supplyCards", title: string, about: string) => ({
    path: [key],
    title,
    about,
    cards: pack[key],
    most: models.mostOf("Pack", key),
    forSale: key === "supplyCards",
    pathTo: (card: number) => [key, card],
  });
  const junk = {
    path: ["junkCard"],
    title: "Junk",
    about: "The card that effects hand out as junk.",
    cards: [pack.junkCard],
    most: 1,
    forSale: false,
    pathTo: () => ["junkCard"],
  };
  return [
    ...decks,
    common("starterCards", "Starting deck", "The cards that each house starts with."),
    common("supplyCards", "Supply", "The piles that are always for sale beside the market."),
    junk,
  ].map((pile) => ({ ...pile, detail: count(copiesIn(pile.cards), "card") }));
}

export const newCard = (name: string, copies: number) => ({
  name,
  copies,
  cost: 3,
  aspect: "conquest",
  deckVp: 1,
  innerVp: 3,
  effects: [{ do: "gain", power: 2 }],
});
