import { onScopeDispose, type Ref, reactive, ref, shallowRef, watch } from "vue";
import type { EventJson, SkirmishCard, SkirmishGuides, SkirmishView, UnitJson } from "../../../backend/wire";
import type { ShownUpdate } from "../../../table/pacing";
import type { Cell } from "../../../tiles/perspective";
import { playSound, preloadUnitSounds } from "../sounds";
import { BANNER_MS, isMarked, MARKERS_MS, STEP_MS, stepsOf } from "./timing";

/** A unit as it is drawn. It catches up with the view as events are animated. */
export interface AnimatedUnit extends UnitJson {
  pose?: "walk" | "strike" | "shoot" | "flinch" | "glow" | "fall";
  toward?: Cell;
  /** The change of health or attack that floats up from the unit. */
  change?: string;
  notice?: string;
}

export interface Flash {
  card: string;
  cells: Cell[];
}

/** Animates each update's events, one after another. */
export function useAnimation(
  shown: Readonly<Ref<ShownUpdate>>,
  slowdown: Readonly<Ref<number>>,
  cards: Record<string, SkirmishCard>,
) {
  const animatedUnits = reactive(new Map<number, AnimatedUnit>());
  const orbs = shallowRef<Cell[]>([]);
  const acting = shallowRef<SkirmishGuides>();
  const flash = shallowRef<Flash>();
  const banner = ref<number>();
  const stepMs = ref(STEP_MS);
  const queued = ref(0);
  let queue = Promise.resolve();
  /** Increases when the running animation is cancelled. */
  let generation = 0;
  let bannerTimer: ReturnType<typeof setTimeout> | undefined;
  let wake: (() => void) | undefined;

  function showAtOnce({ state }: ShownUpdate): void {
    const { units, manaTiles } = state.view as unknown as SkirmishView;
    for (const id of animatedUnits.keys())
      if (!units.some((unit) => unit.id === id)) animatedUnits.delete(id);
    for (const unit of units) {
      if (!animatedUnits.has(unit.id)) preloadUnitSounds(unit.card);
      animatedUnits.set(unit.id, { ...unit });
    }
    [orbs.value, acting.value, flash.value] = [manaTiles, undefined, undefined];
  }

  function startEvent({ kind, data }: EventJson, view: SkirmishView): void {
    const subject = animatedUnits.get(data.unit as number);
    const other = animatedUnits.get(data.target as number);
    if (kind === "summon") {
      const unit = view.units.find(({ id }) => id === data.unit) as UnitJson;
      animatedUnits.set(unit.id, { ...unit });
      preloadUnitSounds(unit.card);
      playSound(unit.card, "summon");
    } else if (kind === "attack" && subject && other) {
      for (const [one, target] of data.countered
        ? [
            [subject, other],
            [other, subject],
          ]
        : [[subject, other]]) {
        Object.assign(one, {
          pose: cards[one.card].traits.includes("ranged") ? "shoot" : "strike",
          toward: target.at,
        });
        playSound(one.card, "swing");
      }
    } else if (kind === "damage" && subject) {
      for (const one of animatedUnits.values()) if (one.toward) playSound(one.card, "impact");
      for (const one of animatedUnits.values()) one.toward = undefined;
      Object.assign(subject, { pose: "flinch", health: data.health, change: `−${data.amount}` });
      playSound(subject.card, "hurt");
    } else if (kind === "aid" && subject) {
      const change =
        data.attack === subject.attack
          ? `+${data.amount}`
          : `+${(data.attack as number) - subject.attack}/+${data.amount}`;
      Object.assign(subject, { pose: "glow", health: data.health, attack: data.attack, change });
    } else if (kind === "fall" && subject) {
      subject.pose = "fall";
      playSound(subject.card, "death");
    } else if (kind === "spell") {
      flash.value = { card: data.card as string, cells: data.cells as Cell[] };
      playSound(cards[data.card as string].helps ? "spell-help" : "spell-harm");
    } else if (kind === "turn") {
      banner.value = data.seat as number;
      clearTimeout(bannerTimer);
      bannerTimer = setTimeout(() => {
        banner.value = undefined;
      }, BANNER_MS);
      playSound("turn");
    } else if (kind === "overdraw" || kind === "fatigue") {
      const general = animatedUnits.get(data.seat as number);
      if (general)
        general.notice =
          kind === "fatigue" ? "Deck empty" : `Hand full: ${cards[data.card as string].name} is lost`;
    } else if (kind === "mana") {
      orbs.value = view.manaTiles;
      playSound("mana");
    } else if (kind === "draw" || kind === "replace") playSound("draw");
    else if (kind === "over" || kind === "verdict")
      playSound(view.seat === null || (data.winners as number[]).includes(view.seat) ? "victory" : "defeat");
  }

  async function animate(update: ShownUpdate, startedIn: number): Promise<void> {
    const { events, byOthers, state } = update;
    const rate = byOthers ? slowdown.value : 1;
    const pause = (ms: number) =>
      new Promise<void>((done) => {
        wake = done;
        setTimeout(done, ms * rate);
      });
    if (isMarked(update) && startedIn === generation) {
      acting.value = state.guides as unknown as SkirmishGuides;
      if (acting.value.acting?.arcFrom || !acting.value.acting?.arcTo) playSound("select");
      await pause(MARKERS_MS);
      acting.value = undefined;
    }
    for (const [at, event] of events.entries()) {
      const [steps, walker] = [stepsOf(events, at), animatedUnits.get(event.data.unit as number)];
      const path = event.kind === "move" && walker ? (event.data.path as Cell[]).slice(1) : [undefined];
      stepMs.value = (rate * STEP_MS * (steps || 1)) / path.length;
      for (const cell of path) {
        if (startedIn !== generation) return;
        if (cell && walker) {
          Object.assign(walker, { pose: "walk", at: [...cell] });
          playSound(walker.card, "walk");
        } else startEvent(event, state.view as unknown as SkirmishView);
        // The turn banner does not delay the next event.
        if (steps && event.kind !== "turn") await pause((STEP_MS * steps) / path.length);
      }
    }
    if (startedIn === generation) showAtOnce(update);
  }

  function cancelAnimation(): void {
    generation++;
    wake?.();
  }

  showAtOnce(shown.value);
  watch(
    shown,
    (update, before) => {
      const skipped = update.skipped || update.state.version > before.state.version + 1;
      // Clicks act on the latest state, so the animation must not lag far behind it.
      const late = update.replayed ? queued.value > 0 : !update.byOthers && queued.value > 1;
      if (skipped || !update.events.length || late) {
        cancelAnimation();
        showAtOnce(skipped ? update : before);
        banner.value = undefined;
      }
      const startedIn = generation;
      const events = skipped
        ? update.events.filter(({ kind }) => ["turn", "over", "verdict"].includes(kind))
        : update.events;
      queued.value++;
      queue = queue.then(() => animate({ ...update, events }, startedIn)).finally(() => queued.value--);
    },
    { flush: "sync" },
  );
  onScopeDispose(cancelAnimation);

  return { animatedUnits, orbs, acting, flash, banner, stepMs, queued };
}
