import { get, ServerError } from "../backend/api";
import type { Replay } from "../backend/wire";
import { isSharedInPlay, requestAsSeated } from "../table/requests";

/** A game that can be replayed. */
export interface Source {
  /** The view that it opens with. */
  replay: Replay;
  /** Null is a spectator. */
  seenBy(seat: number | null): Promise<Replay>;
}

/** A table on this server, from this browser's seat if it has one and shares the screen with no rival. */
export async function tableSource(table: string): Promise<Source> {
  const id = encodeURIComponent(table);
  const watched = () => get<Replay>(`/api/tables/${id}/replay`);
  const seated = async (query: string): Promise<Replay> =>
    (await requestAsSeated(id, `/replay${query}`)).json();
  const replay = await ((await isSharedInPlay(table)) ? watched() : seated("")).catch((error) => {
    if (error instanceof ServerError && error.status === 401) return watched();
    throw error;
  });
  return { replay, seenBy: (seat) => (seat === null ? watched() : seated(`?seat=${seat}`)) };
}
