import { useEventListener } from "@vueuse/core";
import { shallowRef } from "vue";
import { Stored } from "../../../ui/storage";
import { type Catalogue, sizeOf } from "../catalogue";
import type { Deck } from "./codes";

export interface SavedDeck extends Deck {
  id: string;
  name: string;
  /** It is null until the server has passed the deck as it now stands. */
  code: string | null;
}

const stored = new Stored<SavedDeck[]>("skirmish.decks", []);
const decks = shallowRef<SavedDeck[]>([]);

/** This browser's decks. Each change starts from what is stored at that moment, so that tabs lose nothing. */
export function useSavedDecks() {
  decks.value = stored.read();
  useEventListener("storage", () => {
    decks.value = stored.read();
  });

  function rewrite(change: (decks: SavedDeck[]) => SavedDeck[]): void {
    decks.value = change(stored.read());
    stored.write(decks.value);
  }

  /** Saves a new deck and returns its id. A name that is taken gets a number. */
  function add(wanted: string, { faction, cards }: Deck, code: string | null = null): string {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    rewrite((all) => {
      let name = wanted;
      for (let n = 2; all.some((deck) => deck.name === name); n++)
        name = `${wanted.replace(/ \d+$/, "")} ${n}`;
      return [...all, { id, name, faction, cards, code }];
    });
    return id;
  }

  function edit(id: string, change: (deck: SavedDeck) => Partial<SavedDeck>): void {
    rewrite((all) => all.map((deck) => (deck.id === id ? { ...deck, ...change(deck) } : deck)));
  }

  const remove = (id: string) => rewrite((all) => all.filter((deck) => deck.id !== id));

  return { decks, add, edit, remove };
}

/** The ids of the deck's cards that the catalogue lacks. */
export const missingCards = (catalogue: Catalogue, { cards }: Deck) =>
  Object.keys(cards).filter((id) => !catalogue.cards[id]);

export const needsPack = (catalogue: Catalogue, deck: Deck) =>
  !catalogue.factions[deck.faction] || missingCards(catalogue, deck).length > 0;

/** The deck's cards that belong to another faction, as they do after a change of faction. */
export const foreignCards = (catalogue: Catalogue, { faction, cards }: Deck) =>
  Object.keys(cards).filter((id) => (catalogue.cards[id]?.faction ?? faction) !== faction);

/** A few words on why the deck is plainly not ready, or "". The server has the last word. */
export function shortfallOf(catalogue: Catalogue, deck: Deck): string {
  if (needsPack(catalogue, deck)) return "needs a pack that is not loaded";
  if (foreignCards(catalogue, deck).length) return "has cards of another faction";
  const [size, { deckSize }] = [sizeOf(deck.cards), catalogue.all];
  return size === deckSize ? "" : `${size} of ${deckSize} cards`;
}
