import { backend } from "../backend";
import { nullIf } from "../backend/errors";
import type { Claim, Invitation } from "../backend/wire";
import { asPlayer } from "../player/me";
import { Stored } from "../ui/storage";

/** The invitations that this browser made for a table, by seat. The server keeps only their hashes. */
export const savedInvites = (id: string) => new Stored<(string | null)[]>(`invites.${id}`, []);

/** A claim that was sent, and may have been granted without the reply arriving. */
export const savedClaim = (id: string) => new Stored<Claim | null>(`claim.${id}`, null);

/** Stores a seat's invitation, or with null forgets it. */
export function saveInvite(id: string, seat: number, invite: string | null): void {
  const invites = savedInvites(id).read();
  invites[seat] = invite;
  if (invites.some(Boolean)) savedInvites(id).write(invites);
  else savedInvites(id).clear();
}

/** What an invitation leads to, or null if it has been used or replaced. */
export function fetchInvitation(id: string, invite: string): Promise<Invitation | null> {
  return backend.invitation(id, invite).catch(nullIf(404, 422));
}

/** Whether this browser has sent a claim for the invitation, and has had no reply. */
export function wasClaimedHere(id: string, invite: string): boolean {
  return savedClaim(id).read()?.invite === invite;
}

/** Claims the seat for the player. Returns false if somebody else was first. */
export async function claimSeat(id: string, invite: string, name?: string): Promise<boolean> {
  const saved = savedClaim(id);
  const retry =
    (wasClaimedHere(id, invite) && saved.read()?.retry) ||
    crypto.getRandomValues(new Uint32Array(5)).join("-");
  saved.write({ invite, retry });
  const claim: Claim = { invite, name, retry };
  const claimed = await asPlayer(() => backend.claimSeat(id, claim)).catch(nullIf(404));
  saved.clear();
  return claimed !== null;
}
