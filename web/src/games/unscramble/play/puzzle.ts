import { computed, type Ref, ref, shallowRef, watch } from "vue";
import type {
  AnchorDisplay,
  OperatorDisplay,
  Point,
  UnscrambleDisplay,
  UnscrambleView,
} from "../../../backend/wire";
import type { Standing, TableLink } from "../../../table/link";
import { nearestPivot, nextPivot } from "../board/pivots";
import { Playback } from "../board/playback";
import { actionOf, BoardIndex, changedCells, type Direction, type Turn } from "../board/tiles";

/** The player's side of one puzzle: the chosen operator and pivot, and the turns on their way to the server. */
export function usePuzzle(connection: TableLink, redraw: () => void, inSight: Readonly<Ref<boolean>>) {
  const display = connection.display.value as UnscrambleDisplay;
  const standing = computed(() => connection.standing.value as Standing);
  const state = computed(() => standing.value.state);
  const view = computed(() => state.value.view as unknown as UnscrambleView);
  const index = new BoardIndex(display);
  const confirmed = computed(() => index.tilesOf(view.value));
  const playback = new Playback(index, confirmed.value);
  const { replaying } = connection;
  if (state.value.version === 0 && !state.value.outcome && !replaying) playback.open();

  const moving = ref(false);
  const operator = shallowRef(display.operators[0]);
  const pointed = shallowRef<AnchorDisplay | null>(null);
  const watching = computed(() => replaying || state.value.seat === null);
  /** The position on screen once it stops moving, which may be ahead of the server's. */
  const shown = shallowRef(playback.last);
  const wrong = computed(() => changedCells(shown.value, index.solved).length);
  const solvedUnsaved = computed(
    () => !state.value.outcome && !wrong.value && standing.value.pending.at(-1)?.type === "play",
  );
  const playing = computed(() => !watching.value && !state.value.outcome && !solvedUnsaved.value);
  let lastPlace: Point = { x: 0, y: 0 };

  function noteMotion(): void {
    moving.value = playback.motions.length > 0;
  }

  // Synchronous, so that a turn is queued before the frame that follows its click.
  watch(
    standing,
    ({ pending }) => {
      const jumped = replaying && !connection.lastUpdate.value;
      if (jumped) playback.cut(confirmed.value);
      else playback.follow(confirmed.value, pending);
      shown.value = playback.last;
      noteMotion();
      if (moving.value || jumped) redraw();
    },
    { flush: "sync", immediate: true },
  );

  function turn(wanted: Turn, head = 0): void {
    if (!playing.value || !inSight.value) return;
    const idle = !playback.motions.length;
    connection.request("play", actionOf(wanted));
    if (idle && playback.motions.length) playback.motions[0].head = head;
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
    playback,
    state,
    view,
    confirmed,
    inSight,
    replaying,
    /** Whether it has par and hints. */
    coached: !replaying && !display.lesson.length,
    operator,
    pointed,
    watching,
    playing,
    moving,
    /** Counts the turns that the server has yet to confirm. */
    moves: computed(
      () => view.value.moves + standing.value.pending.filter(({ type }) => type === "play").length,
    ),
    wrong,
    solvedUnsaved,
    waiting: computed(() => standing.value.pending.length > 0),
    solved: computed(() => state.value.outcome !== null && !moving.value),
    noteMotion,
    turn,
    turnPointed,
    point,
    pointSomewhere,
    step,
    choose,
  };
}

export type Puzzle = ReturnType<typeof usePuzzle>;
