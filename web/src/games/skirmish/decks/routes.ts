export const BUILDER = "/skirmish/decks";
export const SETUP = "/new/skirmish";

export const sharedRoute = (code: string) => `${BUILDER}?code=${code}`;
export const editorRoute = (id: string) => `${BUILDER}?deck=${id}`;

let table: string | undefined;

/** The route of the table from which the player came to the builder, if a deck is to be picked there. */
export function waitingTable(): string | undefined {
  const back = String(history.state?.back);
  if (!back.startsWith(BUILDER)) table = back.startsWith("/table/") ? back : undefined;
  return table;
}
