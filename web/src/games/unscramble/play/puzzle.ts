import { computed, type Ref, ref, shallowRef, watch } from "vue";
import type {
  AnchorDisplay,
  OperatorDisplay,
  Point,
  UnscrambleDisplay,
  UnscrambleView,
} from "../../../backend/wire";
import type { LocalState, TableSource } from "../../../table/source";
import { MotionQueue } from "../board/motionQueue";
import { nearestPivot, nextPivot } from "../board/pivots";
import { actionOf, BoardIndex, changedCells, type Direction, type Turn } from "../board/tiles";

/** The player's side of one puzzle: the chosen operator and pivot, and the turns on their way to the server. */
export function usePuzzle(source: TableSource, redraw: () => void, boardVisible: Readonly<Ref<boolean>>) {
  const display = source.display.value as UnscrambleDisplay;
  const localState = computed(() => source.localState.value as LocalState);
  const state = computed(() => localState.value.state);
  const view = computed(() => state.value.view as unknown as UnscrambleView);
  const index = new BoardIndex(display);
  const confirmed = computed(() => index.tilesOf(view.value));
  const motionQueue = new MotionQueue(index, confirmed.value);
  const { replaying } = source;
  if (state.value.version === 0 && !state.value.outcome && !replaying) motionQueue.queueOpeningShuffle();

  const moving = ref(false);
  const operator = shallowRef(display.operators[0]);
  const pointed = shallowRef<AnchorDisplay | null>(null);
  const watching = computed(() => replaying || state.value.seat === null);
  /** The position on screen once it stops moving, which may be ahead of the server's. */
  const shown = shallowRef(motionQueue.last);
  const wrong = computed(() => changedCells(shown.value, index.solved).length);
  const solvedUnsaved = computed(
    () => !state.value.outcome && !wrong.value && localState.value.pending.at(-1)?.type === "play",
  );
  const playing = computed(() => !watching.value && !state.value.outcome && !solvedUnsaved.value);
  let lastPlace: Point = { x: 0, y: 0 };

  function updateMoving(): void {
    moving.value = motionQueue.motions.length > 0;
  }

  // This watcher is synchronous, so that a turn is queued before the frame that follows its click.
  watch(
    localState,
    ({ pending }) => {
      const jumped = replaying && !source.lastUpdate.value;
      if (jumped) motionQueue.jumpTo(confirmed.value);
      else motionQueue.follow(confirmed.value, pending);
      shown.value = motionQueue.last;
      updateMoving();
      if (moving.value || jumped) redraw();
    },
    { flush: "sync", immediate: true },
  );

  function turn(wanted: Turn, startShare = 0): void {
    if (!playing.value || !boardVisible.value) return;
    const idle = !motionQueue.motions.length;
    source.submit("play", actionOf(wanted));
    if (idle && motionQueue.motions.length) motionQueue.motions[0].startShare = startShare;
  }

  function turnPointed(direction: Direction): void {
    if (pointed.value) turn({ anchor: pointed.value, direction });
  }

  function pointSomewhere(): void {
    if (!pointed.value) point(nearestPivot(operator.value.anchors, lastPlace));
  }

  function point(anchor: AnchorDisplay | null): void {
    pointed.value = anchor;
    lastPlace = anchor ?? lastPlace;
  }

  function step(way: Point): void {
    const { anchors } = operator.value;
    const column = lastPlace.x;
    point(pointed.value ? nextPivot(anchors, pointed.value, way, column) : nearestPivot(anchors, lastPlace));
    if (way.y) lastPlace = { x: column, y: lastPlace.y };
  }

  function choose(next: OperatorDisplay): void {
    operator.value = next;
    if (pointed.value) pointed.value = nearestPivot(next.anchors, lastPlace);
  }

  return {
    display,
    index,
    motionQueue,
    state,
    view,
    confirmed,
    boardVisible,
    replaying,
    /** Whether the table has par and hints. */
    hasSolver: !replaying && !display.lesson.length,
    operator,
    pointed,
    watching,
    playing,
    moving,
    /** The count of moves, including those that the server has not confirmed. */
    moves: computed(
      () => view.value.moves + localState.value.pending.filter(({ type }) => type === "play").length,
    ),
    wrong,
    solvedUnsaved,
    waiting: computed(() => localState.value.pending.length > 0),
    solved: computed(() => state.value.outcome !== null && !moving.value),
    updateMoving,
    turn,
    turnPointed,
    point,
    pointSomewhere,
    step,
    choose,
  };
}

export type Puzzle = ReturnType<typeof usePuzzle>;
