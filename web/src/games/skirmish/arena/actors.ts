import { onScopeDispose, type Ref, reactive, ref, shallowRef, watch } from "vue";
import type { EventJson, SkirmishCard, SkirmishGuides, SkirmishView, UnitJson } from "../../../backend/wire";
import { isAsking } from "../../../table/lines";
import type { Moment } from "../../../table/pacing";
import type { Cell } from "../../../tiles/perspective";
import { hear, prepareVoice } from "../assets";

/** A unit as it is drawn, which follows the view at the pace of its animations. */
export interface Actor extends UnitJson {
  pose?: "walk" | "strike" | "shoot" | "flinch" | "glow" | "fall";
  toward?: Cell;
  /** A number that floats up from it. */
  change?: string;
  notice?: string;
}

export interface Flash {
  card: string;
  cells: Cell[];
}

const STEP_MS = 350;
const MARKERS_MS = 550;
const BANNER_MS = 1000;
const READING_MS = 1200;
// A flight across the whole board would otherwise take four seconds.
const MOST_STEPS = 3;

const lastOfKind = (events: readonly EventJson[], at: number) => events[at + 1]?.kind !== events[at].kind;

/** Blows that land together take one step between them. */
function stepsOf(events: readonly EventJson[], at: number): number {
  const { kind, data } = events[at];
  if (kind === "move") return Math.min(MOST_STEPS, (data.path as Cell[]).length - 1);
  if (kind === "turn") return BANNER_MS / STEP_MS;
  if (kind === "spell") return 1.5;
  if (kind === "overdraw" || kind === "fatigue") return 3;
  return ["summon", "attack", "damage", "aid", "fall"].includes(kind) && lastOfKind(events, at) ? 1 : 0;
}

/** A resignation or a suggestion leaves the last action's markers in the guides, and they are no news. */
function isMarked({ events, theirs, state }: Moment): boolean {
  const acted = events.length > 0 && events[0].kind !== "resign" && !isAsking(events[0]);
  return theirs && acted && Boolean(state.guides.acting);
}

export function lengthOf(moment: Moment): number {
  const { events } = moment;
  if (isAsking(events[0])) return READING_MS;
  const markers = isMarked(moment) ? MARKERS_MS : 0;
  return markers + STEP_MS * events.reduce((sum, _, at) => sum + stepsOf(events, at), 0.3);
}

/** Plays each moment's events, one after another. */
export function useActors(
  shown: Readonly<Ref<Moment>>,
  stretch: Readonly<Ref<number>>,
  cards: Record<string, SkirmishCard>,
) {
  const actors = reactive(new Map<number, Actor>());
  const orbs = shallowRef<Cell[]>([]);
  const acting = shallowRef<SkirmishGuides>();
  const flash = shallowRef<Flash>();
  const banner = ref<number>();
  const stepMs = ref(STEP_MS);
  const queued = ref(0);
  let queue = Promise.resolve();
  /** Rises when what is being played has been overtaken. */
  let era = 0;
  let bannerTimer: ReturnType<typeof setTimeout> | undefined;
  let wake: (() => void) | undefined;

  function arrange({ state }: Moment): void {
    const { units, manaTiles } = state.view as unknown as SkirmishView;
    for (const id of actors.keys()) if (!units.some((unit) => unit.id === id)) actors.delete(id);
    for (const unit of units) {
      if (!actors.has(unit.id)) prepareVoice(unit.card);
      actors.set(unit.id, { ...unit });
    }
    [orbs.value, acting.value, flash.value] = [manaTiles, undefined, undefined];
  }

  function begin({ kind, data }: EventJson, view: SkirmishView): void {
    const actor = actors.get(data.unit as number);
    const other = actors.get(data.target as number);
    if (kind === "summon") {
      const unit = view.units.find(({ id }) => id === data.unit) as UnitJson;
      actors.set(unit.id, { ...unit });
      prepareVoice(unit.card);
      hear(unit.card, "summon");
    } else if (kind === "attack" && actor && other) {
      for (const [one, target] of data.countered
        ? [
            [actor, other],
            [other, actor],
          ]
        : [[actor, other]]) {
        Object.assign(one, {
          pose: cards[one.card].traits.includes("ranged") ? "shoot" : "strike",
          toward: target.at,
        });
        hear(one.card, "swing");
      }
    } else if (kind === "damage" && actor) {
      for (const one of actors.values()) if (one.toward) hear(one.card, "impact");
      for (const one of actors.values()) one.toward = undefined;
      Object.assign(actor, { pose: "flinch", health: data.health, change: `−${data.amount}` });
      hear(actor.card, "hurt");
    } else if (kind === "aid" && actor) {
      const change =
        data.attack === actor.attack
          ? `+${data.amount}`
          : `+${(data.attack as number) - actor.attack}/+${data.amount}`;
      Object.assign(actor, { pose: "glow", health: data.health, attack: data.attack, change });
    } else if (kind === "fall" && actor) {
      actor.pose = "fall";
      hear(actor.card, "death");
    } else if (kind === "spell") {
      flash.value = { card: data.card as string, cells: data.cells as Cell[] };
      hear(cards[data.card as string].helps ? "spell-help" : "spell-harm");
    } else if (kind === "turn") {
      banner.value = data.seat as number;
      clearTimeout(bannerTimer);
      bannerTimer = setTimeout(() => {
        banner.value = undefined;
      }, BANNER_MS);
      hear("turn");
    } else if (kind === "overdraw" || kind === "fatigue") {
      const general = actors.get(data.seat as number);
      if (general)
        general.notice =
          kind === "fatigue" ? "Deck empty" : `Hand full: ${cards[data.card as string].name} is lost`;
    } else if (kind === "mana") {
      orbs.value = view.manaTiles;
      hear("mana");
    } else if (kind === "draw" || kind === "replace") hear("draw");
    else if (kind === "over" || kind === "verdict")
      hear(view.seat === null || (data.winners as number[]).includes(view.seat) ? "victory" : "defeat");
  }

  async function perform(moment: Moment, own: number): Promise<void> {
    const { events, theirs, state } = moment;
    const rate = theirs ? stretch.value : 1;
    const pause = (ms: number) =>
      new Promise<void>((done) => {
        wake = done;
        setTimeout(done, ms * rate);
      });
    if (isMarked(moment) && own === era) {
      acting.value = state.guides as unknown as SkirmishGuides;
      if (acting.value.acting?.arcFrom || !acting.value.acting?.arcTo) hear("select");
      await pause(MARKERS_MS);
      acting.value = undefined;
    }
    for (const [at, event] of events.entries()) {
      const [steps, walker] = [stepsOf(events, at), actors.get(event.data.unit as number)];
      const path = event.kind === "move" && walker ? (event.data.path as Cell[]).slice(1) : [undefined];
      stepMs.value = (rate * STEP_MS * (steps || 1)) / path.length;
      for (const cell of path) {
        if (own !== era) return;
        if (cell && walker) {
          Object.assign(walker, { pose: "walk", at: [...cell] });
          hear(walker.card, "walk");
        } else begin(event, state.view as unknown as SkirmishView);
        // One's own banner holds nothing up.
        if (steps && event.kind !== "turn") await pause((STEP_MS * steps) / path.length);
      }
    }
    if (own === era) arrange(moment);
  }

  function overtake(): void {
    era++;
    wake?.();
  }

  arrange(shown.value);
  watch(
    shown,
    (moment, before) => {
      const skipped = moment.skipped || moment.state.version > before.state.version + 1;
      // The board must never lag far behind what a click would mean.
      const late = moment.replayed ? queued.value > 0 : !moment.theirs && queued.value > 1;
      if (skipped || !moment.events.length || late) {
        overtake();
        arrange(skipped ? moment : before);
        banner.value = undefined;
      }
      const own = era;
      const events = skipped
        ? moment.events.filter(({ kind }) => ["turn", "over", "verdict"].includes(kind))
        : moment.events;
      queued.value++;
      queue = queue.then(() => perform({ ...moment, events }, own)).finally(() => queued.value--);
    },
    { flush: "sync" },
  );
  onScopeDispose(overtake);

  return { actors, orbs, acting, flash, banner, stepMs, queued };
}
