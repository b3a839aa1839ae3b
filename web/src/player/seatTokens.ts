// A browser gets a seat's token from the host's link, or has it from browser storage 1. It passes it to the player.
import { backend } from "../backend";
import type { HeldSeat } from "../backend/wire";
import { Stored, storedNames } from "../ui/storage";
import { asPlayer } from "./me";

const MOST_AT_ONCE = 2000;

const tokens = new Stored<HeldSeat[]>("seats", []);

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
