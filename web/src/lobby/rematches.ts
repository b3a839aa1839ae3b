import { get } from "../backend/api";
import type { PlayerList, TableSummary } from "../backend/wire";
import { holdSeats, tokensFor } from "../hall/seats";
import { Stored } from "../ui/storage";

// The server has to open a table to say whether it has a rematch.
const MOST_ASKED = 3;

/** Whether this browser has had a table's rematch. One that its player then leaves must not come back. */
export const savedRematch = (id: string) => new Stored(`rematch.${id}`, false);

export function holdRematch(id: string, next: string, tokens: string[]): void {
  holdSeats(next, tokens);
  savedRematch(id).write(true);
}

/** Takes this browser's seats at rematches that others have started. True if there were any. */
export async function collectRematches(tables: TableSummary[]): Promise<boolean> {
  const latest = tables.filter(({ over, others }) => over && others.length).slice(0, MOST_ASKED);
  const found = await Promise.all(
    latest.map(async ({ id }) => {
      if (savedRematch(id).read()) return false;
      const company = await get<PlayerList>(`/api/tables/${encodeURIComponent(id)}/company`).catch(
        () => null,
      );
      if (company?.rematch) holdRematch(id, company.rematch, tokensFor(id));
      return !!company?.rematch;
    }),
  );
  return found.includes(true);
}
