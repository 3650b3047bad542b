const SLICE_MS = 2;

/** Cuts a long piece of work into time slices, between which the event loop sees to keys, signals and other work. */
export class TimeSlicer {
  /** The time worked, in whole slices, so it stays 0 for work that fits in one. */
  ms = 0;
  private since = performance.now();

  async yieldIfDue(): Promise<void> {
    const ms = performance.now() - this.since;
    if (ms < SLICE_MS) return;
    this.ms += ms;
    await new Promise((resolve) => setImmediate(resolve));
    this.since = performance.now();
  }
}
