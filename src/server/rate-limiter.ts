import { Allowance } from './scheduler/token-bucket.ts';

const BYTES = { perSecond: 32_000, most: 128_000, debt: Infinity };
/** Each read may cause a frame, however short it is. */
const BYTES_PER_READ = 100;

/** How much more one connection may send. */
export class RateLimiter {
  private readonly bytes = new Allowance(BYTES);

  /** Returns whether it is still within its rate. */
  spendRead(bytes: number): boolean {
    this.bytes.spend(bytes + BYTES_PER_READ);
    return !this.bytes.overdrawn;
  }
}
