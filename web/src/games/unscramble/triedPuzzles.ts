import { PlayerItems } from "../../player/items";

/** What is known of the player and one starting position, whichever table or device they met it at. */
export interface TriedPuzzle {
  /** The key of the personal bests that the puzzle counts for. A shared puzzle has none. */
  kind?: string;
  restarted?: boolean;
  /** The player has had a hint for it, or has watched somebody else's moves. */
  solutionSeen?: boolean;
}

const FACTS = ["kind", "restarted", "solutionSeen"] as const;
const MOST_KEPT = 600;

// Each fact is an item of its own, so that one device cannot overwrite what another has noted.
const facts = new PlayerItems<string | boolean>("unscramble.tried", true);

/** A short key for a position's code, which can be over 3 kB. This is the 64-bit FNV-1a hash. */
function keyOf(code: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of code)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** What is stored about the starting position with that code. */
export function readTried(code: string): TriedPuzzle {
  const key = keyOf(code);
  return Object.fromEntries(FACTS.map((fact) => [fact, facts.all.value.get(`${key}.${fact}`)]));
}

/** Adds to what is stored about a starting position. Only the latest facts are kept. */
export function updateTried(code: string, changes: TriedPuzzle): void {
  const key = keyOf(code);
  for (const fact of FACTS) {
    const value = changes[fact];
    if (value && value !== facts.all.value.get(`${key}.${fact}`)) facts.set(`${key}.${fact}`, value);
  }
  for (const oldest of [...facts.all.value.keys()].slice(0, -MOST_KEPT)) facts.set(oldest, null);
}
