import type { MapRequest } from "../../../backend/wire";
import { Stored, useStored } from "../../../ui/storage";
import { StoredFile } from "../../../ui/storedFile";

export interface PositionFile {
  name: string;
  base64: string;
}

export interface Choices {
  seats: string[];
  mapType: string;
  layout: string;
  /** A wing's id, or "" for one at random. */
  wing: string;
  gems: boolean;
  experimental: boolean;
  first: number | "random";
  compensation: boolean;
  halfDecks: string[];
  /** The request that makes the map maker's map again. That map is used in place of a random one. */
  madeMap?: MapRequest;
}

const DEFAULTS: Choices = {
  seats: ["me", "bot:easy"],
  mapType: "demonweb",
  layout: "",
  wing: "",
  gems: true,
  experimental: false,
  first: "random",
  compensation: true,
  halfDecks: [],
};

const storedChoices = new Stored<Choices>("demonweb.setup", DEFAULTS);

export const storedPosition = new StoredFile<PositionFile>("demonweb.position");

/** The form's choices, which are kept. One that an earlier release did not store has its default. */
export function useChoices(): Choices {
  const choices = useStored(storedChoices).value;
  return Object.assign(choices, { ...DEFAULTS, ...choices });
}

/** Adds bots or drops the last seats, and leaves somebody at this screen. */
export function seatsFor(players: number, before: string[]): string[] {
  const seats = Array.from({ length: players }, (_, seat) => before[seat] ?? "bot:easy");
  return seats.includes("me") ? seats : ["me", ...seats.slice(1)];
}

/** Hands a map from the map maker to the set-up form, in place of any position. */
export function chooseMadeMap(madeMap: MapRequest, players: number): void {
  storedPosition.clear();
  const choices = storedChoices.read();
  storedChoices.write({ ...choices, madeMap, seats: seatsFor(players, choices.seats) });
}
