/** Time spent at a table, in milliseconds. */
export class Stopwatch {
  private accumulated = 0;
  private since: number | null = null;
  private running = false;
  private paused = false;

  get elapsed(): number {
    return Math.round(this.accumulated + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(elapsed: number, running: boolean): void {
    this.accumulated = elapsed;
    this.running = running;
    this.since = running && !this.paused ? performance.now() : null;
  }

  /** Pauses or resumes the stopwatch. The time since the last `set` is discarded. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    this.set(this.accumulated, this.running);
  }
}
