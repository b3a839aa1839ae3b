import type { EventJson } from "../../../backend/wire";
import { isSuggestionEvent } from "../../../table/events";
import type { ShownUpdate } from "../../../table/pacing";
import type { Cell } from "../../../tiles/perspective";

export const STEP_MS = 350;
export const MARKERS_MS = 550;
export const BANNER_MS = 1000;
const READING_MS = 1200;
// A move is limited to this many steps, or a flight across the board would take four seconds.
const MOST_STEPS = 3;

const lastOfKind = (events: readonly EventJson[], at: number) => events[at + 1]?.kind !== events[at].kind;

/** How many steps an event's animation takes. A run of events of one kind shares a step. */
export function stepsOf(events: readonly EventJson[], at: number): number {
  const { kind, data } = events[at];
  if (kind === "move") return Math.min(MOST_STEPS, (data.path as Cell[]).length - 1);
  if (kind === "turn") return BANNER_MS / STEP_MS;
  if (kind === "spell") return 1.5;
  if (kind === "overdraw" || kind === "fatigue") return 3;
  return ["summon", "attack", "damage", "aid", "fall"].includes(kind) && lastOfKind(events, at) ? 1 : 0;
}

/**
 * Whether to show the opponent's markers first. After a resignation or a suggestion, the guides still hold old
 * ones.
 */
export function isMarked({ events, byOthers, state }: ShownUpdate): boolean {
  const acted = events.length > 0 && events[0].kind !== "resign" && !isSuggestionEvent(events[0]);
  return byOthers && acted && Boolean(state.guides.acting);
}

/** How many milliseconds an update's animation takes at the normal pace. */
export function updateDuration(update: ShownUpdate): number {
  const { events } = update;
  if (isSuggestionEvent(events[0])) return READING_MS;
  const markers = isMarked(update) ? MARKERS_MS : 0;
  return markers + STEP_MS * events.reduce((sum, _, at) => sum + stepsOf(events, at), 0.3);
}
