import { backend } from "../backend";
import type { TableSummary } from "../backend/wire";
import { addHeldSeats, tokensFor } from "../hall/heldSeats";
import { Stored } from "../ui/storage";

// Only this many tables are asked about, because the server must load a table to find its rematch.
const MOST_ASKED = 3;

/** Whether this browser has already collected a table's rematch. A rematch that the player left must not come back. */
export const savedRematch = (id: string) => new Stored(`rematch.${id}`, false);

/** Stores the old table's tokens for its rematch, where they open the same players' seats. */
export function addRematchSeats(id: string, next: string, tokens: string[]): void {
  addHeldSeats(next, tokens);
  savedRematch(id).write(true);
}

/** Stores this browser's seats at rematches that others have started. Returns whether there were any. */
export async function collectRematches(tables: TableSummary[]): Promise<boolean> {
  const latest = tables.filter(({ over, others }) => over && others.length).slice(0, MOST_ASKED);
  const found = await Promise.all(
    latest.map(async ({ id }) => {
      if (savedRematch(id).read()) return false;
      const playerList = await backend.players(id).catch(() => null);
      if (playerList?.rematch) addRematchSeats(id, playerList.rematch, tokensFor(id));
      return !!playerList?.rematch;
    }),
  );
  return found.includes(true);
}
