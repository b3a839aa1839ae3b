import { backend } from "../backend";
import { nullIf } from "../backend/errors";
import type { NewTable, TableSummary } from "../backend/wire";
import type { Options } from "../games/registry";
import { savedClaim, savedInvites } from "../lobby/invites";
import { rememberName } from "../lobby/playerName";
import { savedRematch } from "../lobby/rematches";
import { savedProgress } from "../table/savedProgress";
import { addHeldSeats, forgetSeats, heldSeats, tokensFor } from "./heldSeats";

/** Makes a table, by default with every seat on this screen, and returns its route. */
export async function createTable(game: string, options: Options, seats?: string[]): Promise<string> {
  const name = (seats?.includes("invite") && seats.includes("me") && rememberName()) || undefined;
  const wanted: NewTable = { game, options, seats, name };
  const { id, tokens, invites } = await backend.createTable(wanted);
  addHeldSeats(
    id,
    tokens.filter((token) => token !== null),
  );
  if (invites.some(Boolean)) savedInvites(id).write(invites);
  return `/table/${id}`;
}

/** The summaries of this browser's tables. An unknown token is kept, since its database may be served here again. */
export async function fetchMyTables(): Promise<TableSummary[]> {
  const tables = heldSeats();
  return tables.length ? backend.tableSummaries(tables) : [];
}

/** Whether other people are waiting for this browser's move. Bots do not count. */
export function awaitsMe({ yourTurn, others, openSeats }: TableSummary): boolean {
  return yourTurn && others.length > 0 && !openSeats;
}

export async function tableExists(id: string): Promise<boolean> {
  return (await backend.players(id).catch(nullIf(404))) !== null;
}

/** Deletes the table if this player may, and removes all that the browser has stored for it. */
export async function deleteTable({ id, mayDelete }: Pick<TableSummary, "id" | "mayDelete">): Promise<void> {
  // A player who may not delete the table only leaves it.
  if (mayDelete) await deleteForEveryone(id);
  forgetSeats(id);
  for (const saved of [savedProgress, savedInvites, savedClaim, savedRematch]) saved(id).clear();
}

/** Tries every token at once, since a tab that is closing cannot wait for a refusal. */
async function deleteForEveryone(id: string): Promise<void> {
  // The table may be gone already.
  const tries = tokensFor(id).map((token) => backend.deleteTable({ id, token }).catch(nullIf(404)));
  await Promise.any(tries).catch(({ errors }: AggregateError) => {
    // A token whose seat has moved to another device is refused, and that is not a failure.
    for (const error of errors) nullIf(401)(error);
  });
}
