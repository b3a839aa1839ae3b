import { shallowRef } from "vue";

// As many as a join may carry.
const MOST_TOKENS = 33;

/** This screen's tokens for one table. A socket sits at the first one's seat. */
export class Keyring {
  readonly seats = shallowRef<number[]>([]);
  tokens: string[];
  private seatOf = new Map<string, number | null>();

  constructor(tokens: string[]) {
    this.tokens = tokens.slice(0, MOST_TOKENS);
  }

  /** Takes the seat that each token turned out to open, and lets go of those that open none. */
  learn(seats: (number | null)[]): void {
    this.seatOf = new Map(this.tokens.map((token, at) => [token, seats[at] ?? null]));
    this.tokens = this.tokens.filter((token) => this.seatOf.get(token) !== null);
    const held = [...new Set(seats)].filter((seat) => seat !== null).sort((a, b) => a - b);
    if (held.join() !== this.seats.value.join()) this.seats.value = held;
  }

  tokenFor(seat: number | null | undefined): string | undefined {
    return this.tokens.find((token) => this.seatOf.get(token) === seat);
  }

  /** Puts that seat's token first. False if it is first already, or is not held. */
  turnTo(seat: number | null | undefined): boolean {
    const token = this.tokenFor(seat);
    if (token === undefined || token === this.tokens[0]) return false;
    this.tokens = [token, ...this.tokens.filter((other) => other !== token)];
    return true;
  }
}
