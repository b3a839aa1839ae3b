import type { Change } from "../backend/wire";
import { Stored } from "../ui/storage";

/** A change that the server has not confirmed yet. */
export interface Request {
  id: string;
  type: Change["type"];
  action?: string;
  /** The timer when it was made, so that waiting for the server is not held against the player. */
  clock?: number;
}

/** What this browser knows of a table beyond one version of it. */
export interface Progress {
  version: number;
  clock: number;
  pending: Request[];
  /** Whose they are, on a screen that holds several seats. */
  seat?: number;
}

export function savedProgress(table: string): Stored<Progress> {
  return new Stored<Progress>(`progress.${table}`, { version: -1, clock: 0, pending: [] });
}

/** The server has the timer as of the last move. This browser may have seen it run on since. */
export function timeAt(table: string, stored: { version: number; clock: number }): number {
  const { version, clock } = savedProgress(table).read();
  return version === stored.version ? Math.max(clock, stored.clock) : stored.clock;
}
