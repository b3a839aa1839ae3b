import type { MapRequest } from "../../../backend/wire";
import { Stored } from "../../../ui/storage";

interface Choices {
  seats: string[];
  mapType: string;
  layout: string;
  experimental: boolean;
  halfDecks: string[];
  /** The request that makes the map maker's map again. That map is used in place of a random one. */
  madeMap?: MapRequest;
}

export const storedChoices = new Stored<Choices>("demonweb.setup", {
  seats: ["me", "bot:easy"],
  mapType: "demonweb",
  layout: "",
  experimental: false,
  halfDecks: [],
});

/** Adds bots or drops the last seats, and leaves somebody at this screen. */
export function seatsFor(players: number, before: string[]): string[] {
  const seats = Array.from({ length: players }, (_, seat) => before[seat] ?? "bot:easy");
  return seats.includes("me") ? seats : ["me", ...seats.slice(1)];
}

/** Hands a map from the map maker to the set-up form. */
export function chooseMadeMap(madeMap: MapRequest, players: number): void {
  const choices = storedChoices.read();
  storedChoices.write({ ...choices, madeMap, seats: seatsFor(players, choices.seats) });
}
