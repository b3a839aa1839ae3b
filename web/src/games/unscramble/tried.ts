import { Stored } from "../../ui/storage";

/** What this browser knows about one starting position, whichever table it was met at. */
export interface Tried {
  code: string;
  /** The personal best that it was dealt to compete for. A shared puzzle has none. */
  kind?: string;
  restarted?: boolean;
  /** The player has had a hint for it, or has watched somebody else's moves. */
  solutionSeen?: boolean;
}

// A large puzzle's code is over 3 kB, and the browser's storage is small.
const MOST_KEPT = 200;

const stored = new Stored<Tried[]>("unscramble.tried", []);

export function triedBefore(code: string): Tried {
  return stored.read().find((tried) => tried.code === code) ?? { code };
}

export function noteTried(code: string, news: Omit<Tried, "code">): void {
  const others = stored.read().filter((tried) => tried.code !== code);
  stored.write([{ ...triedBefore(code), ...news }, ...others].slice(0, MOST_KEPT));
}
