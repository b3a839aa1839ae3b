import type { UnscrambleDisplay } from "../../backend/wire";
import { PlayerItems } from "../../player/items";
import { randomId } from "../../ui/ids";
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

interface Result extends BestValue {
  kind: string;
  measure: keyof Best;
}

// Each result is an item of its own and the least one counts, so no device can overwrite another's better one.
const results = new PlayerItems<Result>("unscramble.bests");

/** The keys and results of that kind and measure, the best first. */
function ranked(kind: string, measure: keyof Best): [string, Result][] {
  return [...results.all.value]
    .filter(([, result]) => result.kind === kind && result.measure === measure)
    .sort(([, a], [, b]) => a.value - b.value);
}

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

/** The player's personal bests for puzzles of that kind. */
export function bestFor(puzzle: PuzzleKey): Best | undefined {
  const kind = kindOf(puzzle);
  const [moves, ms] = [ranked(kind, "moves").at(0)?.[1], ranked(kind, "ms").at(0)?.[1]];
  return moves && { moves, ms };
}

/** Stores the moves and the time, each only if it beats the personal best. */
export function recordResult(puzzle: PuzzleKey, table: string, moves: number, ms: number): void {
  const kind = kindOf(puzzle);

  function record(measure: keyof Best, value: number): void {
    const earlier = ranked(kind, measure);
    if (earlier.some(([, result]) => result.value <= value)) return;
    results.set(randomId(), { kind, measure, value, table });
    for (const [key] of earlier) results.set(key, null);
  }

  record("moves", moves);
  if (timeCounts(puzzle)) record("ms", ms);
}
