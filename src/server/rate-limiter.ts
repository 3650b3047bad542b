const BYTES_PER_SECOND = 32_000;
const BURST_BYTES = 128_000;
/** Each read may cause a frame, however short it is. */
const BYTES_PER_READ = 100;
/** Keys that make work are charged for it, which holds a client to about a tenth of a core. */
const BYTES_PER_MS = 320;

/** How much more one connection may send: a token bucket. */
export class RateLimiter {
  private left = BURST_BYTES;
  private asOf = performance.now();

  /** Returns whether it is still within its rate. */
  spendRead(bytes: number): boolean {
    const now = performance.now();
    this.left =
      Math.min(BURST_BYTES, this.left + ((now - this.asOf) * BYTES_PER_SECOND) / 1000) - bytes - BYTES_PER_READ;
    this.asOf = now;
    return this.left >= 0;
  }

  spendTimeOn(work: () => void): void {
    const start = performance.now();
    work();
    this.left -= (performance.now() - start) * BYTES_PER_MS;
  }
}
