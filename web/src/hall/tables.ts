import { nullIf, post, request } from "../backend/api";
import type { HeldSeats, NewTable, TableCreated, TableSummary } from "../backend/wire";
import type { Options } from "../games/registry";
import { savedClaim, savedInvites } from "../lobby/invites";
import { rememberName } from "../lobby/name";
import { savedRematch } from "../lobby/rematches";
import { savedProgress } from "../table/progress";
import { forgetSeats, heldSeats, holdSeats, tokensFor } from "./seats";

/** Makes a table, by default with every seat on this screen, and returns its route. */
export async function createTable(game: string, options: Options, seats?: string[]): Promise<string> {
  const name = (seats?.includes("invite") && seats.includes("me") && rememberName()) || undefined;
  const wanted: NewTable = { game, options, seats, name };
  const { id, tokens, invites } = await post<TableCreated>("/api/tables", wanted);
  holdSeats(
    id,
    tokens.filter((token) => token !== null),
  );
  if (invites.some(Boolean)) savedInvites(id).write(invites);
  return `/table/${id}`;
}

/** A token that this server does not know is kept: another database may be back on this port tomorrow. */
export async function myTables(): Promise<TableSummary[]> {
  const tables = heldSeats();
  return tables.length ? post("/api/summaries", { tables } satisfies HeldSeats) : [];
}

/** Alone or against bots it is always one's turn, and nobody is kept waiting. */
export function awaitsMe({ yourTurn, others, openSeats }: TableSummary): boolean {
  return yourTurn && others.length > 0 && !openSeats;
}

export async function tableExists(id: string): Promise<boolean> {
  return (await request(`/api/tables/${encodeURIComponent(id)}/company`).catch(nullIf(404))) !== null;
}

export async function deleteTable({ id, mayDelete }: Pick<TableSummary, "id" | "mayDelete">): Promise<void> {
  // A guest only leaves.
  if (mayDelete) await deleteOnServer(id);
  forgetSeats(id);
  for (const saved of [savedProgress, savedInvites, savedClaim, savedRematch]) saved(id).clear();
}

/** Tries every token at once and with `keepalive`, since a tab that is closing cannot wait for a refusal. */
async function deleteOnServer(id: string): Promise<void> {
  const tries = tokensFor(id).map((token) => {
    const init = { method: "DELETE", headers: { Authorization: `Bearer ${token}` }, keepalive: true };
    // It may be gone already.
    return request(`/api/tables/${encodeURIComponent(id)}`, init).catch(nullIf(404));
  });
  await Promise.any(tries).catch(({ errors }: AggregateError) => {
    // A token that has moved to another device is only forgotten.
    for (const error of errors) nullIf(401)(error);
  });
}
