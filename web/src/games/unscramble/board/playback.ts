import type { Request } from "../../../table/progress";
import { type BoardIndex, changedCells, type Tiles, type Turn, turned } from "./tiles";

/** How the tiles get from one position to the next: by a turn, or else each gliding straight there. */
export interface Motion {
  turn?: Turn;
  after: Tiles;
  /** From 0 to 1. Below 0 it is waiting to start. */
  progress: number;
  /** The share of the turn that a finger had made already. */
  head: number;
}

/**
 * Decides what is on screen. The player's turns show at once, ahead of the server; everything else, a refusal
 * included, is animated from the difference between what was shown and what the server says.
 */
export class Playback {
  /** The position that the first motion starts from. */
  tiles: Tiles;
  readonly motions: Motion[] = [];
  private readonly shown = new WeakSet<Request>();

  constructor(
    private readonly index: BoardIndex,
    tiles: Tiles,
  ) {
    this.tiles = tiles;
  }

  /** The position that the last motion ends at. */
  get last(): Tiles {
    return this.motions.at(-1)?.after ?? this.tiles;
  }

  /** Shows the whole picture for a moment, then mixes it up. */
  open(): void {
    this.motions.push({ after: this.tiles, progress: -0.8, head: 0 });
    this.tiles = this.index.solved;
  }

  /** Shows the position at once. */
  cut(tiles: Tiles): void {
    this.motions.length = 0;
    this.tiles = tiles;
  }

  follow(confirmed: Tiles, pending: readonly Request[]): void {
    const ahead = pending.some((request) => this.shown.has(request));
    if (!ahead && changedCells(this.last, confirmed).length) {
      this.queue(confirmed, this.index.turnBetween(this.last, confirmed));
    }
    for (const request of pending) {
      // Only the server knows where an undo, redo or restart leads, so turns behind one wait for it.
      const turn = this.index.turnOf(request.action ?? "");
      if (!turn) break;
      if (this.shown.has(request)) continue;
      this.shown.add(request);
      this.queue(turned(this.last, turn), turn);
    }
  }

  private queue(after: Tiles, turn?: Turn): void {
    // A player who is ready need not sit through a shuffle.
    if (turn && this.motions.length === 1 && !this.motions[0].turn) this.finishFirst();
    this.motions.push({ turn, after, progress: 0, head: 0 });
  }

  advance(ms: number): void {
    const [motion] = this.motions;
    if (!motion) return;
    const { animationMs, shuffleMs } = this.index.display.look;
    const length = motion.turn ? animationMs * (1 - motion.head) : shuffleMs;
    // A backlog plays faster, so quick clicking never leaves the board far behind.
    motion.progress += (ms * this.motions.length) / Math.max(length, 1);
    if (motion.progress >= 1) this.finishFirst();
  }

  finishFirst(): void {
    this.tiles = this.motions.shift()?.after ?? this.tiles;
  }
}
