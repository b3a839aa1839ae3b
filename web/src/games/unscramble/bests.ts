import type { UnscrambleDisplay } from "../../backend/wire";
import { Stored } from "../../ui/storage";
import { readTried, updateTried } from "./triedPuzzles";

interface BestValue {
  value: number;
  table: string;
}

export interface Best {
  moves: BestValue;
  /** The best time. It is missing until a puzzle of this kind is solved at the first try. */
  ms?: BestValue;
}

type PuzzleKey = Pick<UnscrambleDisplay, "width" | "height" | "scramble" | "code"> & {
  operators: { key: string }[];
};

const bests = new Stored<Record<string, Best>>("unscramble.bests", {});

/**
 * The key under which a puzzle's bests are kept: its board, operators and scramble. A puzzle that is played
 * again keeps its first key, and a shared puzzle's key is its code.
 */
function kindOf({ width, height, operators, scramble, code }: PuzzleKey): string {
  if (scramble === null) return readTried(code).kind ?? code;
  return `${width}x${height}/${operators.map(({ key }) => key).join("")}/${scramble}`;
}

/** Stores the puzzle's kind, because the link of Play again holds only the position. */
export function rememberKind(puzzle: PuzzleKey): void {
  if (puzzle.scramble !== null) updateTried(puzzle.code, { kind: kindOf(puzzle) });
}

/** Whether the time can be a personal best. A second try cannot, since the player has already studied the puzzle. */
export function timeCounts(puzzle: PuzzleKey): boolean {
  return puzzle.scramble === null ? kindOf(puzzle) === puzzle.code : !readTried(puzzle.code).restarted;
}

/** This browser's personal bests for puzzles of that kind. */
export function bestFor(puzzle: PuzzleKey): Best | undefined {
  return bests.read()[kindOf(puzzle)];
}

/** Stores the moves and the time, each only if it beats the personal best. */
export function recordResult(puzzle: PuzzleKey, table: string, moves: number, ms: number): void {
  const before = bestFor(puzzle);
  const better = (value: number, old?: BestValue) => (old && old.value <= value ? old : { value, table });
  const best = {
    moves: better(moves, before?.moves),
    ms: timeCounts(puzzle) ? better(ms, before?.ms) : before?.ms,
  };
  bests.write({ ...bests.read(), [kindOf(puzzle)]: best });
}
