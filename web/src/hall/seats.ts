import type { HeldSeat } from "../backend/wire";
import { lastingNotices } from "../ui/notices";
import { REFUSAL_NOTICE, Stored } from "../ui/storage";

// One list, with a line for each token. A table shared on one screen has several.
const held = new Stored<HeldSeat[]>("seats", []);

export function heldSeats(): HeldSeat[] {
  return held.read();
}

/** The newest first. */
export function tokensFor(id: string): string[] {
  return held
    .read()
    .filter((seat) => seat.id === id)
    .map((seat) => seat.token);
}

/** An entry may be several tokens with commas between them, as in the link to a shared screen's seats. */
export function holdSeats(id: string, entries: string[]): void {
  const tokens = entries.flatMap((entry) => entry.split(","));
  const others = held.read().filter((seat) => seat.id !== id || !tokens.includes(seat.token));
  held.write([...tokens.map((token) => ({ id, token })), ...others]);
  if (held.isUnsaved && tokens.length) offerSeatLink(id);
}

export function forgetSeats(id: string): void {
  held.write(held.read().filter((seat) => seat.id !== id));
  lastingNotices.delete(`seat.${id}`);
}

function offerSeatLink(id: string): void {
  // This notice says the same, and more.
  lastingNotices.delete(REFUSAL_NOTICE);
  lastingNotices.set(`seat.${id}`, {
    text: "This browser’s storage is full or blocked, so your seat, bests and settings go when this tab closes. Keep this link to come back.",
    link: `${location.origin}/#/table/${id}?token=${tokensFor(id).join(",")}`,
  });
}
