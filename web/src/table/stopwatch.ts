/** Time spent at a table, in milliseconds. */
export class Stopwatch {
  private banked = 0;
  private since: number | null = null;

  get elapsed(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(elapsed: number, running: boolean): void {
    this.banked = elapsed;
    this.since = running ? performance.now() : null;
  }
}
