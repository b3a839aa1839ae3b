import { backend } from "../backend";
import { BackendError } from "../backend/errors";
import type { Replay } from "../backend/wire";
import { isSharedInPlay, withAnySeat } from "../table/seatRequests";

/** A game that can be replayed. */
export interface LoadedReplay {
  /** The replay that the viewer opens with. */
  replay: Replay;
  /** Fetches the replay as that seat saw it. A seat of null is a spectator. */
  seenBy(seat: number | null): Promise<Replay>;
}

/**
 * Loads a table's replay from this browser's seat. With no seat, or on a shared screen in play, it is the
 * spectators' replay.
 */
export async function loadTableReplay(table: string): Promise<LoadedReplay> {
  const watched = () => backend.spectatorReplay(table);
  const seated = (seat?: number) => withAnySeat(table, (actor) => backend.seatReplay(actor, seat));
  const replay = await ((await isSharedInPlay(table)) ? watched() : seated()).catch((error) => {
    if (error instanceof BackendError && error.status === 401) return watched();
    throw error;
  });
  return { replay, seenBy: (seat) => (seat === null ? watched() : seated(seat)) };
}
