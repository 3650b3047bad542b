import { Allowance } from './allowance.ts';

const BYTES = { perSecond: 32_000, most: 128_000, debt: Infinity };
/** Each read may cause a frame, however short it is. */
const BYTES_PER_READ = 100;
/** Requests that make work are charged for it, which holds a client to about a tenth of a core. */
const BYTES_PER_MS = 320;

/** How much more one connection may send. */
export class RateLimiter {
  private readonly bytes = new Allowance(BYTES);

  /** Returns whether it is still within its rate. */
  spendRead(bytes: number): boolean {
    this.bytes.spend(bytes + BYTES_PER_READ);
    return !this.bytes.overdrawn;
  }

  spendTimeOn(work: () => void): void {
    const start = performance.now();
    work();
    this.bytes.spend((performance.now() - start) * BYTES_PER_MS);
  }
}
