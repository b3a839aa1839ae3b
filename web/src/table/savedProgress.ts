import type { Change } from "../backend/wire";
import { Stored, storedNames } from "../ui/storage";

/** A change that the server has not confirmed yet. */
export interface PendingChange {
  id: string;
  type: Change["type"];
  action?: string;
  /** The timer when the change was made, so that waiting for the server does not count against the player. */
  clock?: number;
}

/** The timer and the unconfirmed changes that this browser stores for a table, as of one version. */
export interface SavedProgress {
  version: number;
  clock: number;
  pending: PendingChange[];
  /** The seat that made the changes, for a screen that holds several seats. */
  seat?: number;
}

/** The stored progress of the table with that id. */
export function savedProgress(table: string): Stored<SavedProgress> {
  return new Stored<SavedProgress>(`progress.${table}`, { version: -1, clock: 0, pending: [] });
}

/** The ids of the tables that have changes waiting to be sent. */
export function tablesWithUnsentMoves(): string[] {
  return storedNames("progress.").filter((table) => savedProgress(table).read().pending.length);
}

/** A table's timer. The server has it as of the last move, and this browser may have stored a later time. */
export function elapsedTime(table: string, stored: { version: number; clock: number }): number {
  const { version, clock } = savedProgress(table).read();
  return version === stored.version ? Math.max(clock, stored.clock) : stored.clock;
}
