import { promiseTimeout } from "@vueuse/core";
import { ref, shallowRef } from "vue";
import { backend } from "../backend";
import { nullIf } from "../backend/errors";
import type { EventJson, GameInfo, OpenedExercise, PlayedExercise, SuggestionJson } from "../backend/wire";
import type { PendingChange } from "../table/savedProgress";
import type { LocalState, TableSource } from "../table/source";
import { Stopwatch } from "../table/stopwatch";
import { DOUBLE_TAP_MS } from "../ui/doubleTap";
import { notify } from "../ui/notices";
import { count, errorSentence } from "../ui/text";
import { type ExerciseKind, recordResult, savedAttempt } from "./progress";

type Change = PendingChange["type"];

const GIVE_UP_MS = 20_000;

const play = (game: string, exercise: string, actions: string[]) =>
  backend.runTool<PlayedExercise>("exercise-play", { game, exercise, actions });

/** Gives a game's table a lesson or a puzzle, in the way that a `Connection` gives it a live game. */
export class Exercise implements TableSource {
  readonly replaying = false;
  readonly exercise = this;
  readonly localState = shallowRef<LocalState | null>(null);
  readonly display = shallowRef<unknown>(null);
  readonly lastUpdate = shallowRef<{ kind: Change; events: EventJson[] } | null>(null);
  readonly log = shallowRef<readonly EventJson[]>([]);
  readonly offline = ref(false);
  readonly localSeats = shallowRef([0]);
  readonly stopwatch = new Stopwatch();

  /** These two change once the table has shown the other seat's replies, so that the words match the board. */
  readonly step = ref(0);
  readonly status = ref<PlayedExercise["status"]>("open");
  /** The move that is marked: a lesson's next one, or a puzzle's after a hint. */
  readonly marked = shallowRef<SuggestionJson | null>(null);
  /** How many hints have been asked for. Those after the written ones are moves. */
  readonly hints = ref(0);
  /** Why the player's last press did something else than they may expect. */
  readonly remark = ref("");

  private actions: string[] = [];
  /** The longer line that Undo or Retry has left, which Redo follows. */
  private furthest: string[] = [];
  private played!: PlayedExercise;
  private version = 0;
  private hintedAt = Number.NEGATIVE_INFINITY;

  private constructor(
    readonly game: GameInfo,
    readonly kind: ExerciseKind,
    readonly id: string,
    readonly opened: OpenedExercise,
  ) {
    this.display.value = opened.display;
  }

  /** It goes on where this browser left it, unless a later release no longer allows those actions. */
  static async open(game: GameInfo, kind: ExerciseKind, id: string): Promise<Exercise> {
    const { actions, hints } = savedAttempt(game.name, id).read();
    const [opened, resumed] = await Promise.all([
      backend.runTool<OpenedExercise>("exercise-open", { game: game.name, exercise: id }),
      play(game.name, id, actions).catch(nullIf(422)),
    ]);
    const exercise = new Exercise(game, kind, id, opened);
    exercise.hints.value = hints;
    exercise.take(null, resumed ? actions : [], resumed ?? (await play(game.name, id, [])));
    return exercise;
  }

  submit(type: Change, action = ""): void {
    const { actions, furthest, played } = this;
    if (type === "play" && this.kind === "lesson" && action !== played.wayOn?.move.action) {
      this.remark.value = `Not that one, for now. ${played.wayOn?.move.text}, as marked in pink.`;
      return;
    }
    const lines = {
      play: [...actions, action],
      undo: actions.slice(0, -1),
      redo: furthest.slice(0, actions.length + 1),
      restart: [],
    };
    this.goTo(type, lines[type]);
  }

  /** Gives the next written hint, or else marks the solution's next move. */
  async hint(): Promise<void> {
    const { wayOn } = this.played;
    // A double tap would skip a hint.
    if (!wayOn || this.isWaiting || performance.now() - this.hintedAt < DOUBLE_TAP_MS) return;
    this.hintedAt = performance.now();
    this.hints.value++;
    this.save();
    if (this.hints.value <= this.opened.lines.length) {
      this.remark.value = this.status.value === "failed" ? this.opened.lines[this.hints.value - 1] : "";
      return;
    }
    const strayed = this.actions.length - wayOn.keep;
    if (strayed) {
      if (!(await this.goTo("undo", this.actions.slice(0, wayOn.keep)))) return;
      this.remark.value = `The solution goes another way, so the hint has taken back ${count(strayed, "move")}.`;
    }
    this.marked.value = wayOn.move;
  }

  dropRemark(): void {
    this.remark.value = "";
  }

  /** The table says which version it has got to. */
  noteShown(version: number): void {
    if (version !== this.version) return;
    [this.step.value, this.status.value] = [this.actions.length, this.played.status];
    if (this.kind === "lesson") this.marked.value = this.played.wayOn?.move ?? null;
  }

  get isWaiting(): boolean {
    return Boolean(this.localState.value?.pending.length);
  }

  /** Returns whether it got there. */
  private async goTo(type: Change, actions: string[]): Promise<boolean> {
    const before = this.localState.value;
    if (!before || this.isWaiting) return false;
    this.localState.value = { state: before.state, pending: [{ id: "", type }] };
    try {
      // The backend stores nothing, so a request can be abandoned.
      const played = await Promise.race([play(this.game.name, this.id, actions), promiseTimeout(GIVE_UP_MS)]);
      if (!played) throw new Error("that move got no answer; make it again");
      this.take(type, actions, played);
      return true;
    } catch (error) {
      this.localState.value = before;
      notify(errorSentence(error));
      return false;
    }
  }

  private take(type: Change | null, actions: string[], played: PlayedExercise): void {
    // Whoever plays a solved puzzle again starts with no hints, and with no solution to redo.
    if (this.played?.status === "done") [this.hints.value, this.furthest] = [0, []];
    [this.actions, this.played, this.marked.value, this.remark.value] = [actions, played, null, ""];
    if (actions.some((action, at) => action !== this.furthest[at])) this.furthest = actions;
    const isForward = type === "play" || type === "redo";
    const first = this.version + 1;
    const shown = isForward ? played.updates : played.updates.slice(-1);
    this.version += shown.length;
    this.log.value = [
      ...played.log,
      ...played.updates.slice(0, -shown.length).flatMap(({ events }) => events),
    ];
    for (const [at, { state, events }] of shown.entries()) {
      const canUndo = actions.length > 0 && played.status !== "done";
      const canRedo = this.furthest.length > actions.length;
      this.log.value = [...this.log.value, ...events];
      this.lastUpdate.value = type && { kind: type, events: isForward ? events : [] };
      // This is set last, because tables watch it synchronously and then read the rest.
      this.localState.value = { state: { ...state, version: first + at, canUndo, canRedo }, pending: [] };
    }
    this.save();
    if (played.status === "done") recordResult(this.game.name, this.id, this.hints.value ? "hinted" : "done");
  }

  private save(): void {
    const [saved, { actions }, hints] = [savedAttempt(this.game.name, this.id), this, this.hints.value];
    if (this.played.status !== "done" && (actions.length || hints)) saved.write({ actions, hints });
    else saved.clear();
  }
}
