import { computed } from "vue";
import { PlayerItems } from "../../../player/items";
import { randomId } from "../../../ui/ids";
import { type Catalogue, sizeOf } from "../catalogue";
import type { Deck } from "./codes";

export interface SavedDeck extends Deck {
  id: string;
  name: string;
  /** It is null until the server has passed the deck as it now stands. */
  code: string | null;
}

const items = new PlayerItems<SavedDeck>("skirmish.decks");
const decks = computed(() => [...items.all.value.values()]);

/** Saves a new deck and returns its id. A name that is taken gets a number. */
function add(wanted: string, { faction, cards }: Deck, code: string | null = null): string {
  const id = randomId();
  let name = wanted;
  for (let n = 2; decks.value.some((deck) => deck.name === name); n++)
    name = `${wanted.replace(/ \d+$/, "")} ${n}`;
  items.set(id, { id, name, faction, cards, code });
  return id;
}

function edit(id: string, change: (deck: SavedDeck) => Partial<SavedDeck>): void {
  const deck = items.all.value.get(id);
  const edited = deck && { ...deck, ...change(deck) };
  // Writing an unchanged deck could undo an edit that another device has just made.
  if (edited && JSON.stringify(edited) !== JSON.stringify(deck)) items.set(id, edited);
}

/** The player's decks, and the ways to change them. */
export const savedDecks = { decks, add, edit, remove: (id: string) => items.set(id, null) };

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
