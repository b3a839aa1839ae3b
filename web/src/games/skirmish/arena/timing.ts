import type { EventJson } from "../../../backend/wire";
import { isSuggestionEvent } from "../../../table/events";
import type { ShownUpdate } from "../../../table/pacing";
import type { Cell } from "../../../tiles/perspective";

export const STEP_MS = 350;
export const BANNER_MS = 1000;
const MARKERS_MS = 550;
const READING_MS = 1200;
// A move is limited to this many steps, or a flight across the board would take four seconds.
const MOST_STEPS = 3;
// A chain plays this many steps at its own pace. The rest of it is hurried into at most as many again.
const CALM_STEPS = 16;

const STEPS: Record<string, number> = {
  turn: BANNER_MS / STEP_MS,
  overdraw: 3,
  fatigue: 3,
  skip: 2,
  cost: 2,
  spell: 1.5,
  relic: 1.5,
  relicLost: 1.5,
  trigger: 1.5,
  transform: 1.5,
  teleport: 1.3,
  damage: 1.3,
  aid: 1.3,
  block: 1.3,
  stun: 1.3,
  dispel: 1.3,
  stats: 1,
  ready: 1,
  summon: 1,
  attack: 1,
  fall: 1,
  vanish: 1,
  rot: 1,
  clear: 1,
};

const familyOf = (kind: string) => (kind === "block" ? "damage" : kind);

/** How many steps each event's animation takes. A run of one kind, on different units, shares its last event's. */
export function stepsOf(events: readonly EventJson[]): number[] {
  const run = new Set<unknown>();
  const steps = events.map(({ kind, data }, at) => {
    if (kind === "move") return Math.min(MOST_STEPS, (data.path as Cell[]).length - 1);
    const next = events[at + 1];
    run.add(data.unit);
    if (next && familyOf(next.kind) === familyOf(kind) && !run.has(next.data.unit)) return 0;
    run.clear();
    return STEPS[kind] ?? 0;
  });
  const haste = Math.max(1, steps.reduce((sum, it) => sum + it, 0) / CALM_STEPS - 1);
  let gone = 0;
  return steps.map((it) => {
    gone += it;
    return gone > CALM_STEPS ? it / haste : it;
  });
}

/** The card that another player plays in this update. */
export function playedCard({
  events: [first],
  byOthers,
}: ShownUpdate): { card: string; seat: number } | undefined {
  if (!byOthers || !["summon", "spell", "relic", "aim"].includes(first?.kind)) return undefined;
  return { card: first.data.card as string, seat: first.data.seat as number };
}

/**
 * How long to show the opponent's markers and card first. After a resignation or a suggestion, the guides still
 * hold old markers.
 */
export function markersDuration(update: ShownUpdate): number {
  const { events, byOthers, state } = update;
  const acted = events.length > 0 && events[0].kind !== "resign" && !isSuggestionEvent(events[0]);
  if (!byOthers || !acted || !state.guides.acting || update.skipped) return 0;
  return playedCard(update) ? READING_MS : MARKERS_MS;
}

/** How many milliseconds an update's animation takes at the normal pace. */
export function updateDuration(update: ShownUpdate): number {
  const { events } = update;
  if (isSuggestionEvent(events[0])) return READING_MS;
  return markersDuration(update) + STEP_MS * stepsOf(events).reduce((sum, it) => sum + it, 0.3);
}
