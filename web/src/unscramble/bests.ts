import { Stored } from "../common/storage";
import type { UnscrambleDisplay } from "../wire";

interface Mark {
  value: number;
  table: string;
}

export interface Best {
  moves: Mark;
  ms: Mark;
}

const bests = new Stored<Record<string, Best>>("unscramble.bests", {});

/** Puzzles compete when their board, operators and scramble match. A shared one competes with itself. */
function kindOf({ width, height, operators, scramble, code }: UnscrambleDisplay): string {
  return scramble === null
    ? code
    : `${width}x${height}/${operators.map(({ key }) => key).join("")}/${scramble}`;
}

export function bestFor(display: UnscrambleDisplay): Best | undefined {
  return bests.read()[kindOf(display)];
}

export function recordResult(display: UnscrambleDisplay, table: string, moves: number, ms: number): Best {
  const all = bests.read();
  const before = all[kindOf(display)] as Best | undefined;
  const better = (value: number, old?: Mark) => (old && old.value <= value ? old : { value, table });
  const best = { moves: better(moves, before?.moves), ms: better(ms, before?.ms) };
  bests.write({ ...all, [kindOf(display)]: best });
  return best;
}
