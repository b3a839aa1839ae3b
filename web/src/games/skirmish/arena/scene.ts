import { refAutoReset } from "@vueuse/core";
import { reactive, shallowRef } from "vue";
import type {
  EventJson,
  RotJson,
  SkirmishCard,
  SkirmishGuides,
  SkirmishView,
  TableState,
} from "../../../backend/wire";
import { type Cell, cellKey } from "../../../tiles/perspective";
import { type Cue, playSound, preloadUnitSounds } from "../sounds";
import { BANNER_MS } from "./timing";

const NOTICE_MS = 2600;

/** A unit as it is drawn. It catches up with the view as events are animated. */
export interface AnimatedUnit {
  id: number;
  card: string;
  seat: number;
  at: Cell;
  attack: number;
  health: number;
  marks: string[];
  pose?: "walk" | "strike" | "shoot" | "flinch" | "glow" | "block" | "trigger" | "arrive" | "fall" | "vanish";
  /** Counts the poses, so that one can be played twice running. */
  beat?: number;
  toward?: Cell;
  /** What floats up from the unit. */
  change?: { text: string; tone: "harm" | "gain" | "plain" };
}

/** The fields that events have. Each kind has only some. */
interface EventData {
  unit: number;
  target: number;
  countered: boolean;
  seat: number;
  card: string;
  at: Cell;
  cells: Cell[];
  amount: number;
  attack: number;
  health: number;
  winners: number[];
}

const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);
const isGone = ({ pose }: AnimatedUnit) => pose === "fall" || pose === "vanish";
const without = (cells: Cell[]) => (at: Cell) => !cells.some((cell) => cellKey(cell) === cellKey(at));

/** What is drawn on the board, and how each event changes it. */
export function useScene(cards: Record<string, SkirmishCard>) {
  const units = reactive(new Map<number, AnimatedUnit>());
  const orbs = shallowRef<Cell[]>([]);
  const rot = shallowRef<RotJson[]>([]);
  const flash = shallowRef<{ card: string; cells: Cell[] }>();
  /** The seat whose turn has just begun. */
  const banner = refAutoReset<number | undefined>(undefined, BANNER_MS);
  /** The text of an event that shows on no unit. */
  const notice = refAutoReset("", NOTICE_MS);
  /** The seat whose view is drawn. */
  const viewer = shallowRef<number | null>(null);
  let silent = false;

  const sound = (name: string) => silent || playSound(name);
  const voice = ({ card }: AnimatedUnit, cue: Cue) => silent || playSound(cards[card].voice, cue);

  function show(state: TableState): void {
    const view = state.view as unknown as SkirmishView;
    const { marks } = state.guides as unknown as SkirmishGuides;
    for (const id of units.keys()) if (!view.units.some((unit) => unit.id === id)) units.delete(id);
    for (const { id, card, seat, at, attack, health } of view.units) {
      if (!units.has(id)) preloadUnitSounds(cards[card].voice);
      const relic = cards[card].type === "general" && view.sides[seat].relics.length ? ["relic"] : [];
      const beat = units.get(id)?.beat;
      units.set(id, { id, card, seat, at, attack, health, beat, marks: [...(marks[id] ?? []), ...relic] });
    }
    [orbs.value, rot.value, flash.value, viewer.value] = [view.manaTiles, view.rot, undefined, view.seat];
  }

  function pose(unit: AnimatedUnit, name: AnimatedUnit["pose"], more: Partial<AnimatedUnit> = {}): void {
    Object.assign(
      unit,
      { pose: name, beat: (unit.beat ?? 0) + 1, change: undefined, toward: undefined },
      more,
    );
  }

  /** A unit as its card makes it. The view cannot say, since the unit may be gone by the end of the action. */
  function fresh(card: string) {
    const { attack, health, marks } = cards[card];
    preloadUnitSounds(cards[card].voice);
    return { card, attack, health, marks };
  }

  function swing(unit: AnimatedUnit, { at }: AnimatedUnit): void {
    const far = at.some((it, axis) => Math.abs(it - unit.at[axis]) > 1);
    pose(unit, far ? "shoot" : "strike", { toward: at });
    voice(unit, "swing");
  }

  function landBlows(): void {
    for (const unit of units.values()) {
      if (!unit.toward) continue;
      voice(unit, "impact");
      Object.assign(unit, { pose: undefined, toward: undefined });
    }
  }

  function restate(unit: AnimatedUnit, { attack, health }: EventData): void {
    const [more, healed] = [attack - unit.attack, health - unit.health];
    const text = more ? `${signed(more)}/${signed(healed)}` : signed(healed);
    const tone = more < 0 || healed < 0 ? "harm" : "gain";
    pose(unit, tone === "gain" ? "glow" : "flinch", {
      attack,
      health,
      change: more || healed ? { text, tone } : undefined,
    });
  }

  function startOnUnit(kind: string, unit: AnimatedUnit, data: EventData): void {
    const says = (text: string) => ({ change: { text, tone: "plain" as const } });
    const target = units.get(data.target);
    if (["block", "stun", "dispel", "trigger", "teleport", "transform", "vanish"].includes(kind)) sound(kind);
    if (kind === "damage" || kind === "block") landBlows();
    if (kind === "attack" && target) {
      swing(unit, target);
      if (data.countered) swing(target, unit);
    } else if (kind === "damage") {
      pose(unit, "flinch", { health: data.health, change: { text: signed(-data.amount), tone: "harm" } });
      voice(unit, "hurt");
    } else if (kind === "fall") {
      unit.pose = "fall";
      voice(unit, "death");
    } else if (kind === "vanish") unit.pose = "vanish";
    else if (kind === "aid" || kind === "stats") restate(unit, data);
    else if (kind === "block")
      pose(unit, "block", { ...says("Blocked"), marks: unit.marks.filter((it) => it !== "shield") });
    else if (kind === "stun")
      pose(unit, "flinch", { ...says("Stunned"), marks: [...new Set(["stunned", ...unit.marks])] });
    else if (kind === "dispel") pose(unit, "flinch", { ...says("Dispelled"), marks: ["dispelled"] });
    else if (kind === "ready") pose(unit, "glow", says("Ready"));
    else if (kind === "teleport") pose(unit, "arrive", { at: data.at });
    else if (kind === "transform") pose(unit, "arrive", fresh(data.card));
    else if (kind === "trigger") {
      // What the last trigger did is cleared away, so that this one's result stands alone.
      for (const other of units.values())
        if (!isGone(other) && !other.toward) Object.assign(other, { pose: undefined, change: undefined });
      // An ability that acts as its unit dies is shown where the unit fell.
      if (isGone(unit)) flash.value = { card: unit.card, cells: [data.at] };
      else pose(unit, "trigger");
    }
  }

  function startOnBoard({ kind, text }: EventJson, data: EventData): void {
    if (["overdraw", "fatigue", "skip", "cost", "relicLost"].includes(kind)) notice.value = text;
    if (["turn", "mana", "relic", "rot"].includes(kind)) sound(kind);
    if (kind === "spell") {
      flash.value = { card: data.card, cells: data.cells };
      sound(cards[data.card].helps ? "spell-help" : "spell-harm");
    } else if (kind === "relic") {
      const general = units.get(data.seat);
      if (general) flash.value = { card: data.card, cells: [general.at] };
    } else if (kind === "relicLost") sound("relic-break");
    else if (kind === "turn") banner.value = data.seat;
    else if (kind === "mana") orbs.value = orbs.value.filter(without([data.at]));
    else if (kind === "rot" || kind === "clear") {
      const kept = rot.value.filter(({ at }) => without(data.cells)(at));
      const laid = kind === "rot" ? data.cells.map((at) => ({ at: [...at], seat: data.seat })) : [];
      rot.value = [...kept, ...laid];
      if (kind === "clear") orbs.value = orbs.value.filter(without(data.cells));
    } else if (["draw", "replace", "swap", "deal"].includes(kind)) sound("draw");
    else if (kind === "over" || kind === "verdict")
      playSound(viewer.value === null || data.winners.includes(viewer.value) ? "victory" : "defeat");
  }

  /** Starts an event's animation. A hurried one makes no sound. */
  function start(event: EventJson, hurried: boolean): void {
    const data = event.data as unknown as EventData;
    const unit = units.get(data.unit);
    silent = hurried;
    if (event.kind === "summon") {
      const summoned = { ...fresh(data.card), id: data.unit, seat: data.seat, at: data.at };
      units.set(data.unit, summoned);
      voice(summoned, "summon");
    } else if (unit) startOnUnit(event.kind, unit, data);
    else startOnBoard(event, data);
  }

  function walk(id: number, at: Cell): void {
    const unit = units.get(id);
    if (!unit) return;
    Object.assign(unit, { pose: "walk", at });
    playSound(cards[unit.card].voice, "walk");
  }

  return { units, orbs, rot, flash, banner, notice, viewer, show, start, walk };
}
