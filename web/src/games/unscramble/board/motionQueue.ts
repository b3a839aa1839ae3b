import type { PendingChange } from "../../../table/savedProgress";
import { type BoardIndex, changedCells, type Tiles, type Turn, turned } from "./tiles";

/** One animation between two positions: a turn, or else a glide of every tile straight to its place. */
export interface Motion {
  turn?: Turn;
  after: Tiles;
  /** This runs from 0 to 1. A motion below 0 is waiting to start. */
  progress: number;
  /** The share of the turn that a finger had made already. */
  startShare: number;
}

/**
 * The board's queue of animations. The player's turns are queued at once, before the server confirms them. Any
 * other change, such as a refusal, is animated from the difference between the shown and the confirmed
 * position.
 */
export class MotionQueue {
  /** The position that the first motion starts from. */
  tiles: Tiles;
  readonly motions: Motion[] = [];
  private readonly shown = new WeakSet<PendingChange>();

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
  queueOpeningShuffle(): void {
    this.motions.push({ after: this.tiles, progress: -0.8, startShare: 0 });
    this.tiles = this.index.solved;
  }

  /** Shows the position at once. */
  jumpTo(tiles: Tiles): void {
    this.motions.length = 0;
    this.tiles = tiles;
  }

  follow(confirmed: Tiles, pending: readonly PendingChange[]): void {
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
    // A turn cuts a glide short, so the player need not wait for the shuffle.
    if (turn && this.motions.length === 1 && !this.motions[0].turn) this.finishFirst();
    this.motions.push({ turn, after, progress: 0, startShare: 0 });
  }

  advance(ms: number): void {
    const [motion] = this.motions;
    if (!motion) return;
    const { animationMs, shuffleMs } = this.index.display.look;
    const length = motion.turn ? animationMs * (1 - motion.startShare) : shuffleMs;
    // A backlog plays faster, so quick clicking never leaves the board far behind.
    motion.progress += (ms * this.motions.length) / Math.max(length, 1);
    if (motion.progress >= 1) this.finishFirst();
  }

  finishFirst(): void {
    this.tiles = this.motions.shift()?.after ?? this.tiles;
  }
}
