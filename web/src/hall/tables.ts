import { nullIf, post, request, ServerError } from "../common/api";
import { savedClaim, savedInvites } from "../company/invites";
import { rememberName } from "../company/name";
import { savedRematch } from "../company/rematches";
import type { Options } from "../games";
import { savedProgress } from "../table/progress";
import type { HeldSeats, NewTable, TableCreated, TableState, TableSummary } from "../wire";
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

export function askAsSeat(
  id: string,
  token: string,
  method: string,
  path: string,
  body?: unknown,
): Promise<Response> {
  const headers = new Headers({ Authorization: `Bearer ${token}` });
  if (body) headers.set("Content-Type", "application/json");
  return request(`/api/tables/${encodeURIComponent(id)}${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
}

/** Makes a request with the first of this browser's tokens that may make it. */
export async function requestAsSeated(id: string, path: string, method = "GET"): Promise<Response> {
  let refusal = new ServerError("this browser holds no seat at that table", 401);
  for (const token of tokensFor(id)) {
    try {
      return await askAsSeat(id, token, method, path);
    } catch (error) {
      if (!(error instanceof ServerError && [401, 403].includes(error.status))) throw error;
      // A dead token says less than a living one.
      if (refusal.status !== 403) refusal = error;
    }
  }
  throw refusal;
}

/** Null if this browser has no seat there. */
export function seatedState(id: string): Promise<TableState | null> {
  return requestAsSeated(id, "").then((reply) => reply.json(), nullIf(401, 404));
}

export async function tableExists(id: string): Promise<boolean> {
  return (await request(`/api/tables/${encodeURIComponent(id)}/company`).catch(nullIf(404))) !== null;
}

export async function deleteTable({ id, mayDelete }: TableSummary): Promise<void> {
  // A guest only leaves, and it may be gone already.
  if (mayDelete) await requestAsSeated(id, "", "DELETE").catch(nullIf(401, 404));
  forgetSeats(id);
  for (const saved of [savedProgress, savedInvites, savedClaim, savedRematch]) saved(id).clear();
}
