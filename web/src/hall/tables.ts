import { post, request, ServerError } from "../common/api";
import type { Options } from "../games";
import { savedProgress } from "../table/progress";
import type { HeldSeats, NewTable, TableCreated, TableSummary } from "../wire";
import { forgetSeats, heldSeats, holdSeats, tokensFor } from "./seats";

/** Makes a table, by default with every seat on this screen, and returns its route. */
export async function createTable(game: string, options: Options, seats?: string[]): Promise<string> {
  const { id, tokens } = await post<TableCreated>("/api/tables", { game, options, seats } satisfies NewTable);
  holdSeats(
    id,
    tokens.filter((token) => token !== null),
  );
  return `/table/${id}`;
}

/** A token that this server does not know is kept: another database may be back on this port tomorrow. */
export async function myTables(): Promise<TableSummary[]> {
  const tables = heldSeats();
  return tables.length ? post("/api/summaries", { tables } satisfies HeldSeats) : [];
}

/** Makes a request with the first of this browser's tokens that the table still takes. */
export async function requestAsSeated(id: string, path: string, method = "GET"): Promise<Response> {
  let refusal: unknown = new ServerError("this browser holds no seat at that table", 401);
  for (const token of tokensFor(id)) {
    try {
      return await request(`/api/tables/${id}${path}`, {
        method,
        headers: { Authorization: `Bearer ${token}` },
      });
    } catch (error) {
      if (!(error instanceof ServerError && error.status === 401)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

export async function deleteTable(id: string): Promise<void> {
  await requestAsSeated(id, "", "DELETE").catch((error) => {
    // It is gone already, or this is a guest, who can only leave.
    if (![403, 404].includes(error.status)) throw error;
  });
  forgetSeats(id);
  savedProgress(id).clear();
}
