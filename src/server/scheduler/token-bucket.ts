/** A rate with room for bursts. Costs are known only afterwards, so it can be overdrawn, by at most `maxDebt`. */
export class TokenBucket {
  private filledAt = performance.now();

  constructor(
    private readonly size: { perSecond: number; capacity: number; maxDebt?: number },
    private tokens = size.capacity,
  ) {}

  get overdrawn(): boolean {
    // Time only adds tokens, so the clock need not be read while some are left.
    if (this.tokens < 0) this.spend(0);
    return this.tokens < 0;
  }

  spend(amount: number): void {
    const { perSecond, capacity, maxDebt = capacity } = this.size;
    const now = performance.now();
    const filled = Math.min(capacity, this.tokens + ((now - this.filledAt) * perSecond) / 1000);
    this.tokens = Math.max(-maxDebt, filled - amount);
    this.filledAt = now;
  }
}
