export const BUILDER = "/skirmish/decks";
export const SETUP = "/new/skirmish";

export const sharedRoute = (code: string) => `${BUILDER}?code=${code}`;
export const editorRoute = (id: string) => `${BUILDER}?deck=${id}`;

let table: string | undefined;
let brought = "";

/** The route of the table from which the player came to the builder, if a deck is to be picked there. */
export function waitingTable(): string | undefined {
  const back = String(history.state?.back);
  if (!back.startsWith(BUILDER)) table = back.startsWith("/table/") ? back : undefined;
  return table;
}

/** Hands a deck from the builder to the table that waits for one. */
export function bringToTable(deck: string): void {
  brought = deck;
}

/** The deck that the player has just brought from the builder, or "". The next seat does not get it too. */
export function takeBroughtDeck(): string {
  const deck = brought;
  brought = "";
  return deck;
}
