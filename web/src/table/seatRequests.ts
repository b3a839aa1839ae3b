// Calls to the backend that need one of this browser's tokens for a table.
import { backend } from "../backend";
import { BackendError, nullIf } from "../backend/errors";
import type { HeldSeat, TableState } from "../backend/wire";
import { tokensFor } from "../hall/heldSeats";

/** Makes the call with each of this browser's tokens for the table in turn, until one is allowed to. */
export async function withAnySeat<T>(id: string, call: (actor: HeldSeat) => Promise<T>): Promise<T> {
  let refusal = new BackendError("this browser holds no seat at that table", 401);
  for (const token of tokensFor(id)) {
    try {
      return await call({ id, token });
    } catch (error) {
      if (!(error instanceof BackendError && [401, 403].includes(error.status))) throw error;
      // The refusal of a valid token says more than that of an expired one.
      if (refusal.status !== 403) refusal = error;
    }
  }
  throw refusal;
}

/** The table as this browser's seat sees it, or null if the browser has no seat there. */
export function seatedState(id: string): Promise<TableState | null> {
  return withAnySeat(id, (actor) => backend.tableState(actor)).catch(nullIf(401, 404));
}

/** Whether this browser holds several seats of a game that is still going on. */
export async function isSharedInPlay(id: string): Promise<boolean> {
  const tokens = tokensFor(id);
  if (tokens.length < 2) return false;
  // A token may have expired, and two tokens may open the same seat.
  const states = await Promise.all(
    tokens.map((token) => backend.tableState({ id, token }).catch(nullIf(401))),
  );
  const inPlay = states.filter((state) => state && !state.outcome);
  return new Set(inPlay.map((state) => state?.seat)).size > 1;
}
