import { nullIf, post } from "../backend/api";
import type { Claim, Claimed, Invitation } from "../backend/wire";
import { holdSeats } from "../hall/seats";
import { Stored } from "../ui/storage";

const tableUrl = (id: string) => `/api/tables/${encodeURIComponent(id)}`;

/** The codes that this browser made for a table, by seat. The server keeps only their hashes. */
export const savedInvites = (id: string) => new Stored<(string | null)[]>(`invites.${id}`, []);

/** A claim that was sent, and may have been granted without the reply arriving. */
export const savedClaim = (id: string) => new Stored<Claim | null>(`claim.${id}`, null);

export function keepInvite(id: string, seat: number, invite: string | null): void {
  const invites = savedInvites(id).read();
  invites[seat] = invite;
  if (invites.some(Boolean)) savedInvites(id).write(invites);
  else savedInvites(id).clear();
}

/** Null if the code has been used or replaced. Looking changes nothing. */
export function lookAtInvite(id: string, invite: string): Promise<Invitation | null> {
  return post<Invitation>(`${tableUrl(id)}/invitation`, { invite }).catch(nullIf(404, 422));
}

export function wasClaimedHere(id: string, invite: string): boolean {
  return savedClaim(id).read()?.invite === invite;
}

/** Takes the seat for this browser. False if somebody else was first. */
export async function claimSeat(id: string, invite: string, name?: string): Promise<boolean> {
  const saved = savedClaim(id);
  const retry =
    (wasClaimedHere(id, invite) && saved.read()?.retry) ||
    crypto.getRandomValues(new Uint32Array(5)).join("-");
  saved.write({ invite, retry });
  const claim: Claim = { invite, name, retry };
  const claimed = await post<Claimed>(`${tableUrl(id)}/claim`, claim).catch(nullIf(404));
  if (claimed) holdSeats(id, [claimed.token]);
  saved.clear();
  return claimed !== null;
}
