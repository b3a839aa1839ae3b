import type { HeldSeat } from "../backend/wire";
import { lastingNotices } from "../ui/notices";
import { REFUSAL_NOTICE, Stored } from "../ui/storage";

// The list has one entry for each token, so a table on a shared screen has several.
const held = new Stored<HeldSeat[]>("seats", []);

/** Every table id and token that this browser has stored. */
export function heldSeats(): HeldSeat[] {
  return held.read();
}

/** This browser's tokens for a table, the newest first. */
export function tokensFor(id: string): string[] {
  return held
    .read()
    .filter((seat) => seat.id === id)
    .map((seat) => seat.token);
}

/** Stores tokens for a table. An entry may hold several with commas between them, as a shared screen's link does. */
export function addHeldSeats(id: string, entries: string[]): void {
  const tokens = entries.flatMap((entry) => entry.split(","));
  const others = held.read().filter((seat) => seat.id !== id || !tokens.includes(seat.token));
  held.write([...tokens.map((token) => ({ id, token })), ...others]);
  if (held.isUnsaved && tokens.length) offerSeatLink(id);
}

/** Removes this browser's tokens for a table. */
export function forgetSeats(id: string): void {
  held.write(held.read().filter((seat) => seat.id !== id));
  lastingNotices.delete(`seat.${id}`);
}

function offerSeatLink(id: string): void {
  // The notice below replaces the general one about storage.
  lastingNotices.delete(REFUSAL_NOTICE);
  lastingNotices.set(`seat.${id}`, {
    text: "This browser’s storage is full or blocked, so your seat, bests and settings go when this tab closes. Keep this link to come back.",
    link: `${location.origin}/#/table/${id}?token=${tokensFor(id).join(",")}`,
  });
}
