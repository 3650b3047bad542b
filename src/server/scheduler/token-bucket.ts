/** A token bucket. It may be overdrawn, by at most `debt`. */
export class Allowance {
  private asOf = performance.now();

  constructor(
    private readonly terms: { perSecond: number; most: number; debt: number },
    private left = terms.most,
  ) {}

  get overdrawn(): boolean {
    // Time only adds to it, so the clock need not be read.
    if (this.left < 0) this.spend(0);
    return this.left < 0;
  }

  spend(amount: number): void {
    const { perSecond, most, debt } = this.terms;
    const now = performance.now();
    this.left = Math.max(-debt, Math.min(most, this.left + ((now - this.asOf) * perSecond) / 1000) - amount);
    this.asOf = now;
  }
}
