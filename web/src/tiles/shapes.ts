// The pieces of regions and paths on squares, as `regions.py` and `paths.py` make them.
import { type Cell, cellKey } from "./perspective";

/** Gives a frame's place in the kit. */
export type FrameNumber = (name: string) => number;

const WHOLE_TILE = 4;
// The neighbours of each quarter of a cell, clockwise from the top left: across an edge, diagonal, across an edge.
const AROUND = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
];
const QUARTER_TURNS: Record<string, number> = { "1,0": 0, "0,-1": 1, "-1,0": 2, "0,1": 3 };
const LEFT = 3;

/** One outline round the cells. An outer corner is sharp where it meets the `other` region. */
export function region(
  frame: FrameNumber,
  cells: readonly Cell[],
  other: readonly Cell[],
  kind: "large" | "hover",
): number[] {
  const [own, others] = [new Set(cells.map(cellKey)), new Set(other.map(cellKey))];

  function pieceAt([x, y]: Cell, corner: number): string {
    const keys = AROUND.slice(2 * corner, 2 * corner + 3).map(([dx, dy]) => cellKey([x + dx, y + dy]));
    const [a, diagonal, b] = keys.map((key) => own.has(key));
    if (a && b) return diagonal ? "0123" : "013";
    if (a || b) return a ? "01" : "03";
    return keys.some((key) => others.has(key) && !own.has(key)) ? "0_seam" : "0";
  }

  return [...cells]
    .sort((one, next) => one[0] - next[0] || one[1] - next[1])
    .flatMap((cell) =>
      [0, 1, 2, 3].flatMap((corner) => [
        frame(`tile_merged_${kind}_${pieceAt(cell, corner)}`),
        ...cell,
        corner,
        corner,
        0,
      ]),
    );
}

/** The arrow through cells that each share an edge with the last. */
export function route(frame: FrameNumber, cells: readonly Cell[]): number[] {
  const headings = cells
    .slice(1)
    .map(([x, y], at) => QUARTER_TURNS[cellKey([x - cells[at][0], y - cells[at][1]])]);
  if (!headings.length) return [];
  const rest = headings.flatMap((entering, at) => {
    const turn = at + 1 < headings.length ? (headings[at + 1] - entering + 4) % 4 : undefined;
    const kind = turn === undefined ? "end" : turn ? "corner" : "straight";
    // The corner's art turns right. The second cell's fades in from one end, so it is mirrored and not rotated.
    const mirrored = turn === LEFT && at === 0;
    const turns = (entering + Number(turn === LEFT && !mirrored)) % 4;
    const name = `tile_path_${kind}${at ? "" : "_from_start"}`;
    return [frame(name), ...cells[at + 1], WHOLE_TILE, turns, Number(mirrored)];
  });
  return [frame("tile_path_start"), ...cells[0], WHOLE_TILE, headings[0], 0, ...rest];
}

/** One frame on the cell 0,0. */
export const single = (frame: number) => [frame, 0, 0, WHOLE_TILE, 0, 0];
