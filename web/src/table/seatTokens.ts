import { shallowRef } from "vue";

// A join may carry at most this many tokens.
const MOST_TOKENS = 33;

/** This screen's tokens for one table. The connection has the view of the first token's seat. */
export class SeatTokens {
  readonly seats = shallowRef<number[]>([]);
  tokens: string[];
  private seatOf = new Map<string, number | null>();

  constructor(tokens: string[]) {
    this.tokens = tokens.slice(0, MOST_TOKENS);
  }

  /** Records the seat of each token, in order, and drops the tokens that have none. */
  assignSeats(seats: (number | null)[]): void {
    this.seatOf = new Map(this.tokens.map((token, at) => [token, seats[at] ?? null]));
    this.tokens = this.tokens.filter((token) => this.seatOf.get(token) !== null);
    const localSeats = [...new Set(seats)].filter((seat) => seat !== null).sort((a, b) => a - b);
    if (localSeats.join() !== this.seats.value.join()) this.seats.value = localSeats;
  }

  tokenFor(seat: number | null | undefined): string | undefined {
    return this.tokens.find((token) => this.seatOf.get(token) === seat);
  }

  /** Puts that seat's token first. Returns false if it is first already, or if this screen has no such token. */
  switchTo(seat: number | null | undefined): boolean {
    const token = this.tokenFor(seat);
    if (token === undefined || token === this.tokens[0]) return false;
    this.tokens = [token, ...this.tokens.filter((other) => other !== token)];
    return true;
  }
}
