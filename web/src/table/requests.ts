// Requests that carry a seat's token.

import { nullIf, request, ServerError } from "../backend/api";
import type { TableState } from "../backend/wire";
import { tokensFor } from "../hall/seats";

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

/** Whether this browser holds several seats of a game that is still going on. */
export async function isSharedInPlay(id: string): Promise<boolean> {
  const tokens = tokensFor(id);
  if (tokens.length < 2) return false;
  // A token may have died, and two may open the same seat.
  const stateFor = (token: string): Promise<TableState | null> =>
    askAsSeat(id, token, "GET", "").then((reply) => reply.json(), nullIf(401));
  const inPlay = (await Promise.all(tokens.map(stateFor))).filter((state) => state && !state.outcome);
  return new Set(inPlay.map((state) => state?.seat)).size > 1;
}
