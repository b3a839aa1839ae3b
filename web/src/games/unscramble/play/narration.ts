import type { AnchorDisplay, OperatorDisplay } from "../../../backend/wire";
import { count } from "../../../ui/words";
import { placeOf } from "../board/pivots";
import { isRight, type Tiles } from "../board/tiles";

/** The keyboard's place on the board, which a screen reader cannot see on the canvas. */
export interface Cursor {
  operator: OperatorDisplay;
  anchor: AnchorDisplay;
  tiles: Tiles;
  /** Where a hint or the lesson points. */
  marker?: AnchorDisplay;
}

/** Short, since it is heard at every step. */
export function summaryOf({ operator: { title, anchors }, anchor, tiles, marker }: Cursor): string {
  const { row, dot, dots } = placeOf(anchors, anchor);
  const wrong = anchor.cells.filter((cell) => !isRight(tiles, cell)).length;
  const here = `${title}, row ${row}, dot ${dot} of ${dots}: ${wrong || "none"} of ${count(anchor.cells.length, "tile")} wrong.`;
  if (!marker) return here;
  if (marker === anchor) return `${here} This is the gold marker.`;
  const there = placeOf(anchors, marker);
  return `${here} The gold marker is at row ${there.row}, dot ${there.dot}.`;
}

/** Each tile in turn. A tile has the number of its home cell, so this is enough to solve by. */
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
