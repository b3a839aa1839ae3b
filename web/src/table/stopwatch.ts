/** Time spent at a table, in milliseconds. */
export class Stopwatch {
  private banked = 0;
  private since: number | null = null;
  private running = false;
  private held = false;

  get elapsed(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(elapsed: number, running: boolean): void {
    this.banked = elapsed;
    this.running = running;
    this.since = running && !this.held ? performance.now() : null;
  }

  /** For while there is nothing to look at yet. The time since it was set does not count either. */
  hold(held: boolean): void {
    this.held = held;
    this.set(this.banked, this.running);
  }
}
