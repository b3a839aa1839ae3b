// Browser storage 1 could hold seat tokens, personal bests and decks. They are moved to the player.
import { backend } from "../backend";
import type { HeldSeat } from "../backend/wire";
import { Stored, storedNames } from "../ui/storage";
import { hasUnsavedItems, PlayerItems, syncItems } from "./items";
import { asPlayer } from "./me";

const MOST_AT_ONCE = 2000;

const tokens = new Stored<HeldSeat[]>("seats", []);
const bests = new Stored<Record<string, Record<string, { value: number; table: string }>>>(
  "unscramble.bests",
  {},
);
const decks = new Stored<{ id: string }[]>("skirmish.decks", []);

/** Keeps the tokens of a seat's link until they are adopted. A shared screen's link has several, with commas. */
export function keepTokens(id: string, listed: string): void {
  const good = listed.split(",").filter((token) => token.length <= 200 && id.length <= 200);
  tokens.write([...good.map((token) => ({ id, token })), ...tokens.read()]);
}

/** Gives the player the seats of the stored tokens. An unknown token is kept, since its database may come back. */
export async function adoptTokens(): Promise<void> {
  const all = tokens.read();
  for (let at = 0; at < all.length; at += MOST_AT_ONCE) {
    const adopted = await asPlayer(() => backend.adoptSeats(all.slice(at, at + MOST_AT_ONCE)));
    const done = new Set(adopted.map(({ id, token }) => `${id} ${token}`));
    const left = tokens.read().filter(({ id, token }) => !done.has(`${id} ${token}`));
    if (left.length) tokens.write(left);
    else tokens.clear();
  }
  for (const id of storedNames("rematch.")) new Stored(`rematch.${id}`, false).clear();
}

/** Turns the stored bests and decks into the player's items. */
export async function adoptItems(): Promise<void> {
  const bestItems = new PlayerItems("unscramble.bests");
  for (const [at, [kind, best]] of Object.entries(bests.read()).entries())
    for (const [measure, result] of Object.entries(best))
      bestItems.set(`${at}.${measure}.${result.table}`, { kind, measure, ...result });
  const deckItems = new PlayerItems("skirmish.decks");
  for (const deck of decks.read()) deckItems.set(deck.id, deck);
  await syncItems();
  // If the browser's storage is full and the server down, only the old copies would outlast this tab.
  if (hasUnsavedItems()) return;
  bests.clear();
  decks.clear();
}
