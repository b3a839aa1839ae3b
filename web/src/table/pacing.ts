import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import { Stored } from "../common/storage";
import type { EventJson, TableState } from "../wire";
import type { Connection } from "./connection";

/** The table after one change, with what led to it. */
export interface Moment {
  state: TableState;
  events: readonly EventJson[];
  log: readonly EventJson[];
  /** Somebody else decided it. */
  theirs: boolean;
  /** The player asked not to watch it. */
  skipped?: boolean;
}

export const PACES = { slow: 1.8, normal: 1, fast: 0.35 };
export type Pace = keyof typeof PACES;

const storedPace = new Stored<Pace>("pace", "normal");

/**
 * Shows other seats' changes one at a time, since a bot's whole turn arrives at once.
 * `dwell` is how many milliseconds a change's events need to be followed.
 */
export function usePacing(
  connection: Connection,
  dwell: (events: readonly EventJson[], moment: Moment) => number,
) {
  const first = connection.standing.value?.state as TableState;
  const shown = shallowRef<Moment>({ state: first, events: [], log: connection.log.value, theirs: false });
  const waiting = shallowRef<Moment[]>([]);
  const pace = ref(storedPace.read());
  let latest = first;
  /** Who was to move when the player asked to skip. */
  let skipping: number | null | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showNext(): void {
    clearTimeout(timer);
    timer = undefined;
    const [next, ...rest] = waiting.value;
    if (!next) return;
    [shown.value, waiting.value] = [next, rest];
    const { toMove, seat } = next.state;
    if (next.events.length && (next.theirs || toMove !== seat)) {
      timer = setTimeout(showNext, dwell(next.events, next) * PACES[pace.value]);
    } else showNext();
  }

  function skip(): void {
    // A bot may still be thinking, so it goes on until one's own turn, or for a spectator the next one.
    const { toMove, seat } = latest;
    const over = toMove === seat || (seat === null && skipping !== undefined && toMove !== skipping);
    skipping = over ? undefined : toMove;
    waiting.value = waiting.value.slice(-1).map((moment) => ({ ...moment, skipped: true }));
    showNext();
  }

  watch(
    () => connection.standing.value?.state as TableState,
    (state) => {
      const update = connection.lastUpdate.value;
      const played = state.version === latest.version + 1 && update && update.kind !== "undo";
      const theirs = state.version !== latest.version && latest.toMove !== latest.seat;
      waiting.value = [
        ...waiting.value,
        { state, events: played ? update.events : [], log: connection.log.value, theirs },
      ];
      latest = state;
      // One's own click never waits.
      if (skipping !== undefined) skip();
      else if (!timer || (!theirs && waiting.value.length === 1)) showNext();
    },
    { flush: "sync" },
  );
  watch(pace, (chosen) => storedPace.write(chosen));
  onScopeDispose(() => clearTimeout(timer));

  return { shown, pace, skip, behind: computed(() => waiting.value.length > 0) };
}
