import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import type { EventJson, TableState } from "../backend/wire";
import { Stored } from "../ui/storage";
import type { TableLink } from "./link";
import { isReel } from "./reel";

/** The table after one change, with what led to it. */
export interface Moment {
  state: TableState;
  events: readonly EventJson[];
  log: readonly EventJson[];
  /** Somebody else decided it. */
  theirs: boolean;
  /** The player asked not to watch it. */
  skipped?: boolean;
  /** It is a step of a replay, which may be asked for at any rate. */
  replayed?: boolean;
}

export const PACES = { slow: 1.8, normal: 1, fast: 0.35 };
export type Pace = keyof typeof PACES;

const storedPace = new Stored<Pace>("pace", "normal");

/** While a bot stands in, a seat's moves are watched like anyone else's. */
const decides = ({ actions }: TableState) => actions.length > 0;

/**
 * Shows other seats' changes one at a time, since a bot's whole turn arrives at once.
 * `dwell` is how many milliseconds a change's events need to be followed.
 */
export function usePacing(
  connection: TableLink,
  dwell: (events: readonly EventJson[], moment: Moment) => number,
  isBot: (seat: number) => boolean,
) {
  const reel = isReel(connection) ? connection : null;
  const first = connection.standing.value?.state as TableState;
  const shown = shallowRef<Moment>({ state: first, events: [], log: connection.log.value, theirs: false });
  const waiting = shallowRef<Moment[]>([]);
  const dwelling = ref(false);
  const pace = ref(storedPace.read());
  const stretch = computed(() => (reel ? 1 / reel.speed.value : PACES[pace.value]));
  let latest = first;
  /** The bot that was to move when the player asked to skip. */
  let skipping: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showNext(): void {
    clearTimeout(timer);
    dwelling.value = false;
    const [next, ...rest] = waiting.value;
    if (!next) return;
    [shown.value, waiting.value] = [next, rest];
    if (next.events.length && (next.theirs || !decides(next.state))) {
      dwelling.value = true;
      timer = setTimeout(showNext, dwell(next.events, next) * stretch.value);
    } else showNext();
  }

  function skip(): void {
    // A bot may still be thinking, so it goes on until a person's turn, or for a spectator the next one.
    const { toMove, seat } = latest;
    const nextTurn = seat === null && skipping !== undefined && toMove !== skipping;
    skipping = toMove !== null && isBot(toMove) && !nextTurn ? toMove : undefined;
    waiting.value = waiting.value.slice(-1).map((moment) => ({ ...moment, skipped: true }));
    showNext();
  }

  function queue(state: TableState): void {
    const update = connection.lastUpdate.value;
    const played = state.version === latest.version + 1 && update && update.kind !== "undo";
    const theirs = state.version !== latest.version && !decides(latest);
    waiting.value = [
      ...waiting.value,
      { state, events: played ? update.events : [], log: connection.log.value, theirs },
    ];
    latest = state;
    // One's own click never waits.
    if (skipping !== undefined) skip();
    else if (!dwelling.value || (!theirs && waiting.value.length === 1)) showNext();
  }

  /** A replay keeps its own time, so nothing waits here. */
  function project(state: TableState): void {
    const events = connection.lastUpdate.value?.events;
    const log = connection.log.value;
    shown.value = { state, events: events ?? [], log, theirs: true, skipped: !events, replayed: true };
    if (events) reel?.linger(dwell(events, shown.value));
  }

  watch(() => connection.standing.value?.state as TableState, reel ? project : queue, { flush: "sync" });
  watch(pace, (chosen) => storedPace.write(chosen));
  onScopeDispose(() => clearTimeout(timer));

  return {
    shown,
    pace,
    /** How much longer than usual others' changes take. */
    stretch,
    /** The moment on show has not had its time yet. */
    dwelling,
    skip,
    behind: computed(() => waiting.value.length > 0),
  };
}
