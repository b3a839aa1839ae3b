import { computed, ref, shallowRef } from "vue";
import type { EventJson, Replay } from "../backend/wire";
import type { ReplaySource } from "../table/replaySource";
import type { LocalState } from "../table/source";
import { Stopwatch } from "../table/stopwatch";
import { clamp } from "../ui/geometry";
import { Timeline } from "./timeline";

export const SPEEDS = [0.5, 1, 2, 4, 8];
// A step lasts this long unless the game's table sets a duration.
const STEP_MS = 800;
const TEXT_ONLY_STEP_MS = 1500;

/** Gives a game's table the steps of a replay, in the way that a `Connection` gives it a live game. */
export class ReplayPlayback implements ReplaySource {
  readonly replaying = true;
  readonly localState = shallowRef<LocalState | null>(null);
  readonly display = shallowRef<unknown>(null);
  readonly lastUpdate = shallowRef<{ kind: "play"; events: EventJson[] } | null>(null);
  readonly log = shallowRef<readonly EventJson[]>([]);
  readonly offline = ref(false);
  readonly localSeats = shallowRef<number[]>([]);
  readonly stopwatch = new Stopwatch();

  readonly timeline;
  readonly step = ref(0);
  readonly speed = ref(1);
  readonly playing = ref(false);
  readonly atEnd = computed(() => this.step.value === this.timeline.value.last);

  private stepMs = STEP_MS;
  private until = Number.POSITIVE_INFINITY;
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
  submit(): void {}

  setStepDuration(ms: number): void {
    this.stepMs = ms;
  }

  /** Shows another seat's view of the game, or another line of play. By default the step stays. */
  load(replay: Replay, step = this.step.value): void {
    this.timeline.value = new Timeline(replay);
    this.show(step);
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

  /** Shows a step, and then plays on as far as another. */
  playBetween(from: number, to: number): void {
    this.jump(from);
    this.until = to;
    this.wait(STEP_MS);
  }

  pause(): void {
    this.until = Number.POSITIVE_INFINITY;
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  private playOn(): void {
    if (!this.atEnd.value) this.advance();
    this.wait(this.stepMs);
  }

  private wait(ms: number): void {
    this.playing.value = true;
    if (this.atEnd.value || this.step.value >= this.until) this.pause();
    else this.timer = setTimeout(() => this.playOn(), ms / this.speed.value);
  }

  private advance(): void {
    const exact = this.timeline.value.isExact(this.step.value);
    this.stepMs = exact ? STEP_MS : TEXT_ONLY_STEP_MS;
    this.show(this.step.value + 1, exact);
  }

  private show(wanted: number, animated = false): void {
    const timeline = this.timeline.value;
    const step = clamp(wanted, 0, timeline.last);
    this.step.value = step;
    this.lastUpdate.value = animated ? { kind: "play", events: timeline.eventsAt(step) } : null;
    this.log.value = timeline.logAt(step);
    // This is set last, because tables watch it synchronously and then read the rest.
    this.localState.value = { state: timeline.stateAt(step), pending: [] };
  }
}
