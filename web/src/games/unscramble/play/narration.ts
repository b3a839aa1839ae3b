import { ref } from "vue";
import type { AnchorDisplay, OperatorDisplay } from "../../../backend/wire";
import { count } from "../../../ui/text";
import { placeOf } from "../board/pivots";
import { isRight, type Tiles, type Turn } from "../board/tiles";
import type { Puzzle } from "./puzzle";

/** The keyboard's place on the board, which a screen reader cannot see on the canvas. */
export interface Cursor {
  operator: OperatorDisplay;
  anchor: AnchorDisplay;
  tiles: Tiles;
  /** Where a hint or the lesson points. */
  marker?: AnchorDisplay;
}

/** The cursor's place and its count of wrong tiles. It is short, since it is heard at every arrow key. */
export function summaryOf({ operator: { title, anchors }, anchor, tiles, marker }: Cursor): string {
  const { row, dot, dots } = placeOf(anchors, anchor);
  const wrong = anchor.cells.filter((cell) => !isRight(tiles, cell)).length;
  const here = `${title}, row ${row}, dot ${dot} of ${dots}: ${wrong || "none"} of ${count(anchor.cells.length, "tile")} wrong.`;
  if (!marker) return here;
  if (marker === anchor) return `${here} This is the gold marker.`;
  const there = placeOf(anchors, marker);
  return `${here} The gold marker is at row ${there.row}, dot ${there.dot}.`;
}

/** The summary, and then each tile's place and rotation. That is enough to solve the puzzle by ear. */
export function detailOf(cursor: Cursor): string {
  const { anchor, tiles } = cursor;
  const each = anchor.cells.map((cell) => {
    const { home, rotation } = tiles[cell];
    const place = home === cell ? "at home" : `on cell ${cell + 1}`;
    const way = rotation > 3 ? `${360 - 60 * rotation}° counter-clockwise` : `${60 * rotation}° clockwise`;
    return `tile ${home + 1} ${place}${rotation ? `, turned ${way}` : ""}`;
  });
  return `${summaryOf(cursor)} Going clockwise: ${each.join("; ")}.`;
}

/** What a screen reader says about the cursor. `narrate` describes the cursor as it is now. */
export function useNarration(puzzle: Puzzle, markedTurn: () => Turn | undefined) {
  // The count keys a new element each time, so that the same text is read out again.
  const narration = ref({ text: "", count: 0 });

  function narrate(describe = summaryOf): void {
    const [operator, anchor] = [puzzle.operator.value, puzzle.pointed.value];
    if (!anchor || !puzzle.playing.value) return;
    const marker = operator.anchors.find((offered) => offered === markedTurn()?.anchor);
    const text = describe({ operator, anchor, tiles: puzzle.motionQueue.last, marker });
    narration.value = { text, count: narration.value.count + 1 };
  }

  return { narration, narrate };
}
