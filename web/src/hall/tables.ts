import { backend } from "../backend";
import { nullIf } from "../backend/errors";
import type { HeldTable, NewTable, Opponent, TableSummary } from "../backend/wire";
import type { Options } from "../games/registry";
import { savedClaim, savedInvites } from "../lobby/invites";
import { rememberName } from "../lobby/playerName";
import { asPlayer, me } from "../player/me";
import { savedProgress } from "../table/savedProgress";
import { showError } from "../ui/notices";

async function deal(game: string, options: Options, seats?: string[]): Promise<string> {
  const name = (seats?.includes("invite") && seats.includes("me") && rememberName()) || undefined;
  const wanted: NewTable = { game, options, seats, name };
  const { id, invites } = await asPlayer(() => backend.createTable(wanted));
  if (invites.some(Boolean)) savedInvites(id).write(invites);
  return id;
}

/** Makes a table, by default with every seat on this screen, and returns its route. */
export async function createTable(game: string, options: Options, seats?: string[]): Promise<string> {
  return `/table/${await deal(game, options, seats)}`;
}

/** Offers a game for two, in which the player takes the other side than last time. Returns its route. */
export async function offerGame(game: string, options: Options, opponent: Opponent): Promise<string> {
  const seats = opponent.lastSeat === 0 ? ["invite", "me"] : ["me", "invite"];
  const id = await deal(game, options, seats);
  // If the offer is refused, the lobby still has a link to send.
  await backend.offerSeat({ id }, seats.indexOf("invite"), opponent.id).catch(showError);
  return `/table/${id}`;
}

/** The table as the player's hall has it, or null if they have no seat there. */
export async function fetchHeldTable(id: string): Promise<HeldTable | null> {
  return me.value && id ? backend.myTable(id).catch(nullIf(401, 404)) : null;
}

/** Whether other people are waiting for the player's move. Bots do not count. */
export function awaitsMe({ yourTurn, others, openSeats, offer }: TableSummary): boolean {
  return yourTurn && others.length > 0 && !openSeats && !offer;
}

export async function tableExists(id: string): Promise<boolean> {
  return (await backend.players(id).catch(nullIf(404))) !== null;
}

/** Takes tables out of the player's hall, with all that the browser has stored for them. */
export async function removeTables(ids: string[]): Promise<void> {
  await backend.removeTables(ids);
  for (const id of ids) for (const saved of [savedProgress, savedInvites, savedClaim]) saved(id).clear();
}

/** Whether a bot is playing the player's seat now. */
export const hasMyStandIn = ({ over, standIns }: TableSummary) =>
  !over && standIns.some(({ name }) => name === null);
