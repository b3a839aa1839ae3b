import { computed, ref, shallowRef } from "vue";
import type { EventJson, Replay } from "../backend/wire";
import type { Standing } from "../table/link";
import type { Reel } from "../table/reel";
import { Stopwatch } from "../table/stopwatch";
import { clamp } from "../ui/geometry";
import { Timeline } from "./timeline";

export const SPEEDS = [0.5, 1, 2, 4, 8];
// For a table that does not say how long a step needs.
const STEP_MS = 800;
const WORDS_MS = 1500;

/** Feeds a game's own table the steps of a replay, as a connection feeds it a game. */
export class Projector implements Reel {
  readonly replaying = true;
  readonly standing = shallowRef<Standing | null>(null);
  readonly display = shallowRef<unknown>(null);
  readonly lastUpdate = shallowRef<{ kind: "play"; events: EventJson[] } | null>(null);
  readonly log = shallowRef<readonly EventJson[]>([]);
  readonly offline = ref(false);
  readonly held = shallowRef<number[]>([]);
  readonly stopwatch = new Stopwatch();

  readonly timeline;
  readonly step = ref(0);
  readonly speed = ref(1);
  readonly playing = ref(false);
  readonly atEnd = computed(() => this.step.value === this.timeline.value.last);

  private dwell = STEP_MS;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly id: string,
    replay: Replay,
  ) {
    this.display.value = replay.display;
    this.timeline = shallowRef(new Timeline(replay));
    this.show(0);
  }

  /** Nothing can be played in a replay. */
  request(): void {}

  linger(ms: number): void {
    this.dwell = ms;
  }

  /** Carries on from the same step, with another seat's view of the game. */
  load(replay: Replay): void {
    this.timeline.value = new Timeline(replay);
    this.show(this.step.value);
  }

  jump(step: number): void {
    this.pause();
    if (clamp(step, 0, this.timeline.value.last) !== this.step.value) this.show(step);
  }

  forward(): void {
    this.pause();
    if (!this.atEnd.value) this.advance();
  }

  back(): void {
    this.jump(this.step.value - 1);
  }

  nextTurn(): void {
    this.jump(this.timeline.value.turnAfter(this.step.value));
  }

  previousTurn(): void {
    this.jump(this.timeline.value.turnBefore(this.step.value));
  }

  /** At the end, playing starts again from the beginning. */
  toggle(): void {
    if (this.playing.value) this.pause();
    else if (!this.atEnd.value) this.playOn();
    else {
      this.show(0);
      this.wait(STEP_MS);
    }
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  private playOn(): void {
    if (!this.atEnd.value) this.advance();
    this.wait(this.dwell);
  }

  private wait(ms: number): void {
    this.playing.value = !this.atEnd.value;
    if (this.playing.value) this.timer = setTimeout(() => this.playOn(), ms / this.speed.value);
  }

  private advance(): void {
    const exact = this.timeline.value.isExact(this.step.value);
    this.dwell = exact ? STEP_MS : WORDS_MS;
    this.show(this.step.value + 1, exact);
  }

  private show(wanted: number, animated = false): void {
    const timeline = this.timeline.value;
    const step = clamp(wanted, 0, timeline.last);
    this.step.value = step;
    this.lastUpdate.value = animated ? { kind: "play", events: timeline.eventsAt(step) } : null;
    this.log.value = timeline.logAt(step);
    // Last, because tables answer this at once and read the rest.
    this.standing.value = { state: timeline.stateAt(step), pending: [] };
  }
}
