import { Stored } from "../common/storage";
import type { HeldSeat } from "../wire";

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

export function holdSeats(id: string, tokens: string[]): void {
  const others = held.read().filter((seat) => seat.id !== id || !tokens.includes(seat.token));
  held.write([...tokens.map((token) => ({ id, token })), ...others]);
}

export function forgetSeats(id: string): void {
  held.write(held.read().filter((seat) => seat.id !== id));
}
