// 95% intervals that hold after as few as ten matches, on results that are skewed, lopsided or all alike.
import { clamp } from '../engine/geometry.ts';
import type { Range } from '../games/report.ts';

/** An estimate with its 95% interval. No match gives no mean, and the bounds are null where none would hold. */
export interface Estimate {
  mean: number | null;
  low: number | null;
  high: number | null;
}

export type Bounds = readonly [low: number, high: number];

export const Z95 = 1.959964;
const NO_ESTIMATE: Estimate = { mean: null, low: null, high: null };
export const SHARE: Range = { least: 0, most: 1 };

/** Rounded to four places, and widened to hold its mean. */
export function estimateOf(mean: number, bounds?: Bounds): Estimate {
  if (Number.isNaN(mean)) return NO_ESTIMATE;
  // Adding 0 turns -0 into 0.
  const round = (value: number): number => Math.round(value * 10_000) / 10_000 + 0;
  if (!bounds) return { ...NO_ESTIMATE, mean: round(mean) };
  return { mean: round(mean), low: round(Math.min(mean, bounds[0])), high: round(Math.max(mean, bounds[1])) };
}

export const leavesOutZero = ({ low, high }: Estimate): boolean => Number(low) > 0 || Number(high) < 0;

/** The 97.5% point of a beta distribution, by Paulson's approximation, for shapes of 1 or more. */
function upperBeta(a: number, b: number): number {
  const [c, d] = [1 / (9 * a), 1 / (9 * b)];
  const root = Z95 * Math.sqrt(c * (1 - d) ** 2 + d * (1 - c) ** 2 - Z95 ** 2 * c * d);
  const odds = (a / b) * (((1 - c) * (1 - d) + root) / ((1 - d) ** 2 - Z95 ** 2 * d)) ** 3;
  return odds / (1 + odds);
}

/** A mean that grows one value at a time, in constant memory. */
export class Mean {
  count = 0;
  total = 0;
  lowest = Infinity;
  highest = -Infinity;
  private squares = 0;

  add(value: number): void {
    const before = this.count > 0 ? this.value : value;
    this.count++;
    this.total += value;
    this.squares += (value - before) * (value - this.value);
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
  }

  /** NaN before the first value. */
  get value(): number {
    return this.total / this.count;
  }

  /**
   * Gaffke's interval: each bound allows for one more value at that end of the range, since a few matches may well
   * have missed a rare result. For values that are all at the ends, it is Clopper and Pearson's.
   */
  bounds({ least, most, isFar }: Range): Bounds {
    const bottom = Math.min(least, this.lowest);
    const top = isFar ? Math.min(most, 2 * this.highest - bottom + 1) : most;
    return [this.boundTowards(bottom, this.highest), this.boundTowards(Math.max(top, this.highest), this.lowest)];
  }

  /** One value gives no interval. */
  estimate(range: Range): Estimate {
    return estimateOf(this.value, this.count > 1 ? this.bounds(range) : undefined);
  }

  /** Gaffke weighs the values at random. A beta distribution with the same mean and variance needs only their sums. */
  private boundTowards(end: number, start: number): number {
    const span = end - start;
    if (span === 0) return end;
    const count = this.count + 1;
    const mean = ((this.total + end) / count - start) / span;
    const squares = this.squares + ((end - this.value) ** 2 * this.count) / count;
    const size = (mean * (1 - mean) * span ** 2 * count * (count + 1)) / squares - 1;
    return start + span * upperBeta(mean * size, (1 - mean) * size);
  }
}

/** Hits over hits and misses. The tries of one match are not independent, so the bounds come from those of whole matches. */
export function shareOf(hits: Mean, hitRange: Range, misses: Mean, missRange: Range): Estimate {
  if (hits.count === 0) return NO_ESTIMATE;
  if (hits.total + misses.total === 0) return estimateOf(0, [0, 1]);
  const [[fewHits, manyHits], [fewMisses, manyMisses]] = [hits.bounds(hitRange), misses.bounds(missRange)];
  const share = (part: number, rest: number): number => part / (part + rest);
  return estimateOf(share(hits.total, misses.total), [share(fewHits, manyMisses), share(manyHits, fewMisses)]);
}

/** The difference of two scores on the same seeds. At its ends, one has its best score and the other has none. */
export function differenceOf(ours: Float64Array, theirs: Float64Array, { most }: Range): Estimate {
  const differences = new Mean();
  let [ourBest, theirBest] = [0, 0];
  for (let at = 0; at < ours.length; at++) {
    if (Number.isNaN(ours[at] - theirs[at])) continue;
    differences.add(ours[at] - theirs[at]);
    ourBest = Math.max(ourBest, ours[at]);
    theirBest = Math.max(theirBest, theirs[at]);
  }
  // The leader's long tail decides how great the lead may be, so it gets the room that its own mean gets.
  const end = (best: number, leads: boolean): number => (leads ? Math.min(most, 2 * best) : best);
  const { total } = differences;
  return differences.estimate({ least: -end(theirBest, total < 0), most: end(ourBest, total > 0) });
}

/** The difference of two shares of wins on the same seeds. A seed counts once, however many matches it had. */
export class Lead {
  private seeds = 0;
  private ahead = 0;
  private behind = 0;
  private squares = 0;

  /** One seed's difference, from -1 to 1. */
  add(lead: number): void {
    this.seeds++;
    this.ahead += Math.max(0, lead);
    this.behind += Math.max(0, -lead);
    this.squares += lead * lead;
  }

  /** Whether the interval leaves out 0, which is McNemar's test. Six seeds to none are enough, and five are not. */
  get isClear(): boolean {
    return this.rejects(0);
  }

  /** Tango's interval. Without the correction for continuity, it would fail for shares near 0 and 1. */
  get estimate(): Estimate {
    const mean = (this.ahead - this.behind) / this.seeds;
    const bound = (end: number): number => {
      let [inside, outside] = [mean, end];
      while (Math.abs(outside - inside) > 1e-7) {
        const middle = (inside + outside) / 2;
        if (this.rejects(middle)) outside = middle;
        else inside = middle;
      }
      return outside;
    };
    return estimateOf(mean, [bound(-1), bound(1)]);
  }

  private rejects(lead: number): boolean {
    // Rao and Scott's effective counts: where a seed's matches go their own ways, it is worth more than one pair.
    const worth = this.squares > 0 ? (this.ahead + this.behind) / this.squares : 1;
    const [ahead, behind, pairs] = [this.ahead * worth, this.behind * worth, this.seeds * worth];
    // The likeliest chance of being behind, if the true difference is `lead`.
    const linear = (2 * pairs - ahead + behind) * lead - ahead - behind;
    const root = Math.sqrt(Math.max(0, linear ** 2 + 8 * pairs * behind * lead * (1 - lead)));
    const chance = clamp((root - linear) / (4 * pairs), 0, 1);
    const deviation = Math.sqrt(Math.max(0, pairs * (2 * chance + lead * (1 - lead))));
    return Math.abs(ahead - behind - pairs * lead) - 1 > Z95 * deviation;
  }
}

/** The exact two-sided sign test: whether a fair coin would come out this uneven with at most this chance. */
export function isUneven(ahead: number, behind: number, level: number): boolean {
  const tries = ahead + behind;
  let logTerm = -tries * Math.LN2;
  let tail = Math.exp(logTerm);
  for (let count = 1; count <= Math.min(ahead, behind); count++) {
    logTerm += Math.log((tries - count + 1) / count);
    tail += Math.exp(logTerm);
  }
  return 2 * tail <= level;
}
