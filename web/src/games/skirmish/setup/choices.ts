import { Stored } from "../../../ui/storage";
import type { Catalogue } from "../catalogue";
import type { SavedDeck } from "../decks/savedDecks";

interface DeckChoice {
  /** A ready-made deck's id, or a deck code. */
  deck: string;
  /** The id of the saved deck that had this code. The choice follows that deck when it is edited. */
  saved?: string;
  /** A bot in this seat gets any ready-made deck instead. */
  random?: boolean;
}

interface Choices {
  seats: string[];
  /** A seat with no deck gets this faction's starter. */
  factions: string[];
  decks?: (DeckChoice | null)[];
}

export const storedChoices = new Stored<Choices>("skirmish.setup", {
  seats: ["me", "bot:easy"],
  factions: ["wardens", "embers"],
});

/** The deck to show for a seat. One from a pack that has gone gives way to a starter, but stays stored. */
export function deckFor(
  choices: Choices,
  seat: number,
  { all, decks }: Catalogue,
  mine: SavedDeck[],
): string {
  const { deck = "", saved = "" } = choices.decks?.[seat] ?? {};
  const code = mine.find(({ id }) => id === saved)?.code ?? deck;
  const [, faction] = code.split(".");
  if (decks[deck] || all.factions.some(({ id }) => id === faction)) return code;
  const starters = all.decks.filter(({ starter }) => starter);
  return (starters.find((it) => it.faction === choices.factions[seat]) ?? starters[seat]).id;
}

export function changeDeck(choices: Choices, seat: number, change: Partial<DeckChoice>): void {
  choices.decks ??= [null, null];
  choices.decks[seat] = { deck: "", ...choices.decks[seat], ...change };
}

/** Hands a deck from the builder to the set-up form, for the first seat at this screen. */
export function chooseDeck(deck: string, saved?: string): void {
  const choices = storedChoices.read();
  changeDeck(choices, Math.max(0, choices.seats.indexOf("me")), { deck, saved });
  storedChoices.write(choices);
}
