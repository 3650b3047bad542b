const SLICE_MS = 2;

/** Times a long piece of work, and lets other work in between its steps. */
export class Effort {
  /** In whole slices, so it stays 0 for work that fits in one. */
  ms = 0;
  private since = performance.now();

  async breathe(): Promise<void> {
    const ms = performance.now() - this.since;
    if (ms < SLICE_MS) return;
    this.ms += ms;
    await new Promise((resolve) => setImmediate(resolve));
    this.since = performance.now();
  }
}
