import { Stored } from "../../ui/storage";

/** What this browser knows about one starting position, whichever table it was met at. */
export interface TriedPuzzle {
  code: string;
  /** The key of the personal bests that the puzzle counts for. A shared puzzle has none. */
  kind?: string;
  restarted?: boolean;
  /** The player has had a hint for it, or has watched somebody else's moves. */
  solutionSeen?: boolean;
}

// A large puzzle's code is over 3 kB, and the browser's storage is small.
const MOST_KEPT = 200;

const stored = new Stored<TriedPuzzle[]>("unscramble.tried", []);

/** What is stored about the starting position with that code. */
export function readTried(code: string): TriedPuzzle {
  return stored.read().find((tried) => tried.code === code) ?? { code };
}

/** Adds to what is stored about a starting position. Only the latest positions are kept. */
export function updateTried(code: string, changes: Omit<TriedPuzzle, "code">): void {
  const others = stored.read().filter((tried) => tried.code !== code);
  stored.write([{ ...readTried(code), ...changes }, ...others].slice(0, MOST_KEPT));
}
