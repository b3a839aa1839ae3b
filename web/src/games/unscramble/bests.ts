import type { UnscrambleDisplay } from "../../backend/wire";
import { Stored } from "../../ui/storage";
import { noteTried, triedBefore } from "./tried";

interface Mark {
  value: number;
  table: string;
}

export interface Best {
  moves: Mark;
  /** Missing until a puzzle of this kind is solved at the first try. */
  ms?: Mark;
}

type Deal = Pick<UnscrambleDisplay, "width" | "height" | "scramble" | "code"> & {
  operators: { key: string }[];
};

const bests = new Stored<Record<string, Best>>("unscramble.bests", {});

/**
 * Puzzles compete when their board, operators and scramble match. One that is played again stays in that
 * contest, and a shared one competes with itself.
 */
function kindOf({ width, height, operators, scramble, code }: Deal): string {
  if (scramble === null) return triedBefore(code).kind ?? code;
  return `${width}x${height}/${operators.map(({ key }) => key).join("")}/${scramble}`;
}

/** Play again gives only the position, so the kind is remembered from the first table. */
export function rememberKind(deal: Deal): void {
  if (deal.scramble !== null) noteTried(deal.code, { kind: kindOf(deal) });
}

/** A second try starts with the puzzle studied, so its time cannot compete with other puzzles' times. */
export function timeCounts(deal: Deal): boolean {
  return deal.scramble === null ? kindOf(deal) === deal.code : !triedBefore(deal.code).restarted;
}

export function bestFor(deal: Deal): Best | undefined {
  return bests.read()[kindOf(deal)];
}

export function recordResult(deal: Deal, table: string, moves: number, ms: number): void {
  const before = bestFor(deal);
  const better = (value: number, old?: Mark) => (old && old.value <= value ? old : { value, table });
  const best = {
    moves: better(moves, before?.moves),
    ms: timeCounts(deal) ? better(ms, before?.ms) : before?.ms,
  };
  bests.write({ ...bests.read(), [kindOf(deal)]: best });
}
