import { backend } from "../backend";
import type { PlayedGame } from "../backend/backend";
import type { Replay } from "../backend/wire";
import { fetchHeldTable } from "../hall/tables";

/** A game that can be replayed. */
export interface LoadedReplay {
  /** The replay that the viewer opens with. */
  replay: Replay;
  played: PlayedGame;
  /** Fetches the replay as that seat saw it. A seat of null is a spectator. */
  seenBy(seat: number | null): Promise<Replay>;
}

/**
 * Loads a table's replay from this browser's seat. With no seat, or on a shared screen in play, it is the
 * spectators' replay.
 */
export async function loadTableReplay(table: string): Promise<LoadedReplay> {
  const watched = () => backend.spectatorReplay(table);
  const seated = (seat?: number) => backend.seatReplay({ id: table }, seat);
  const own = (await fetchHeldTable(table))?.table;
  const replay = await (own && (own.over || own.held.length === 1) ? seated() : watched());
  return { replay, played: table, seenBy: (seat) => (seat === null ? watched() : seated(seat)) };
}
