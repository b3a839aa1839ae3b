import { computed, onScopeDispose, ref, shallowRef, watch } from "vue";
import type { EventJson, TableState } from "../backend/wire";
import { Stored, useStored } from "../ui/storage";
import { isReplay } from "./replaySource";
import type { TableSource } from "./source";

/** The table's state after one update, with the update's events. */
export interface ShownUpdate {
  state: TableState;
  events: readonly EventJson[];
  log: readonly EventJson[];
  /** Whether another seat made the change. */
  byOthers: boolean;
  /** Whether the player skipped the animation. */
  skipped?: boolean;
  /** Whether this is a step of a replay. Steps can arrive at any rate. */
  replayed?: boolean;
}

export const PACES = { slow: 1.8, normal: 1, fast: 0.35 };
export type Pace = keyof typeof PACES;

const storedPace = new Stored<Pace>("pace", "normal");

/** Whether this screen is to decide. A seat that a bot plays for has no actions, so its moves are paced too. */
const hasActions = ({ actions }: TableState) => actions.length > 0;

/**
 * Shows other seats' updates one at a time, since a bot's whole turn arrives at once. `durationOf` gives the
 * milliseconds that an update's events need on screen.
 */
export function usePacing(
  source: TableSource,
  durationOf: (events: readonly EventJson[], update: ShownUpdate) => number,
  isBot: (seat: number) => boolean,
) {
  const replay = isReplay(source) ? source : null;
  const first = source.localState.value?.state as TableState;
  const shown = shallowRef<ShownUpdate>({ state: first, events: [], log: source.log.value, byOthers: false });
  const backlog = shallowRef<ShownUpdate[]>([]);
  const animating = ref(false);
  const pace = useStored(storedPace);
  const slowdown = computed(() => (replay ? 1 / replay.speed.value : PACES[pace.value]));
  let latest = first;
  /** The bot that was to move when the player asked to skip. */
  let skippedSeat: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function showNext(): void {
    clearTimeout(timer);
    animating.value = false;
    const [next, ...rest] = backlog.value;
    if (!next) return;
    [shown.value, backlog.value] = [next, rest];
    if (next.events.length && (next.byOthers || !hasActions(next.state))) {
      animating.value = true;
      timer = setTimeout(showNext, durationOf(next.events, next) * slowdown.value);
    } else showNext();
  }

  function skip(): void {
    // Skipping lasts until a person's turn, since a bot may still be thinking. For a spectator it lasts one turn.
    const { toMove, seat } = latest;
    const nextTurn = seat === null && skippedSeat !== undefined && toMove !== skippedSeat;
    skippedSeat = toMove !== null && isBot(toMove) && !nextTurn ? toMove : undefined;
    backlog.value = backlog.value.slice(-1).map((update) => ({ ...update, skipped: true }));
    showNext();
  }

  function queue(state: TableState): void {
    const last = source.lastUpdate.value;
    const played = state.version === latest.version + 1 && last && last.kind !== "undo";
    const byOthers = state.version !== latest.version && !hasActions(latest);
    backlog.value = [
      ...backlog.value,
      { state, events: played ? last.events : [], log: source.log.value, byOthers },
    ];
    latest = state;
    // This screen's own move is shown at once.
    if (skippedSeat !== undefined) skip();
    else if (!animating.value || (!byOthers && backlog.value.length === 1)) showNext();
  }

  /** Shows a replay's step at once, since the replay does its own timing. */
  function showReplayStep(state: TableState): void {
    const events = source.lastUpdate.value?.events;
    const log = source.log.value;
    shown.value = { state, events: events ?? [], log, byOthers: true, skipped: !events, replayed: true };
    if (events) replay?.setStepDuration(durationOf(events, shown.value));
  }

  watch(() => source.localState.value?.state as TableState, replay ? showReplayStep : queue, {
    flush: "sync",
  });
  onScopeDispose(() => clearTimeout(timer));

  return {
    shown,
    pace,
    /** The factor by which the chosen pace lengthens others' updates. */
    slowdown,
    /** Whether the shown update's duration is still running. */
    animating,
    skip,
    hasBacklog: computed(() => backlog.value.length > 0),
  };
}
