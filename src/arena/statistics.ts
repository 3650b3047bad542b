/** An estimate with its 95% interval. One match gives no interval. */
export interface Estimate {
  mean: number;
  low: number | null;
  high: number | null;
}

export const Z95 = 1.959964;
const T95 = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

function studentT(freedom: number): number {
  return T95[freedom - 1] ?? Z95 + 2.3723 / freedom + 3.1 / (freedom * freedom);
}

function rounded(mean: number, low: number | null, high: number | null): Estimate {
  const round = (value: number): number => Math.round(value * 10_000) / 10_000;
  return { mean: round(mean), low: low === null ? null : round(low), high: high === null ? null : round(high) };
}

/** A mean that grows one value at a time, in constant memory. */
export class Mean {
  count = 0;
  total = 0;
  private squares = 0;

  add(value: number): void {
    const before = this.count > 0 ? this.total / this.count : value;
    this.total += value;
    this.squares += (value - before) * (value - this.total / ++this.count);
  }

  /** Student's interval. */
  get estimate(): Estimate {
    const { count } = this;
    const mean = this.total / count;
    if (count < 2) return rounded(mean, null, null);
    const margin = studentT(count - 1) * Math.sqrt(Math.max(0, this.squares) / (count - 1) / count);
    return rounded(mean, mean - margin, mean + margin);
  }
}

/** The chance of at most `hits` in `tries`, each of this chance. */
function atMost(hits: number, tries: number, chance: number): number {
  let logTerm = tries * Math.log1p(-chance);
  let total = Math.exp(logTerm);
  for (let count = 1; count <= hits; count++) {
    logTerm += Math.log(((tries - count + 1) * chance) / (count * (1 - chance)));
    total += Math.exp(logTerm);
  }
  return total;
}

/** The exact two-sided sign test: whether a fair coin would seldom come out this uneven. At 5%, 6-0 is, and 5-0 is not. */
export function isUneven(ahead: number, behind: number, level = 0.05): boolean {
  const tries = ahead + behind;
  // Far from the boundary the sum is not needed, and a round robin asks this for every pair.
  const deviations = Math.abs(ahead - behind) / Math.sqrt(tries);
  if (!(deviations > 1.5) || deviations > 5) return deviations > 5;
  return 2 * atMost(Math.min(ahead, behind), tries, 0.5) <= level;
}

/** (ahead - behind) / tries, with Clopper and Pearson's interval, which leaves out 0 just when `isUneven` says so. */
export function leadOf(ahead: number, behind: number, tries: number): Estimate {
  const decided = ahead + behind;
  const highest = (hits: number): number => {
    let [low, high] = [0, 1];
    while (high - low > 1e-6) {
      const middle = (low + high) / 2;
      if (atMost(hits, decided, middle) > 0.025) low = middle;
      else high = middle;
    }
    return ((2 * high - 1) * decided) / tries;
  };
  return rounded((ahead - behind) / tries, 0 - highest(behind), highest(ahead));
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function shareOf(hits: number, tries: number): Estimate {
  if (tries === 0) return { mean: 0, low: 0, high: 1 };
  const z2 = Z95 * Z95;
  const middle = (hits + z2 / 2) / (tries + z2);
  const margin = (Z95 * Math.sqrt((hits * (tries - hits)) / tries + z2 / 4)) / (tries + z2);
  return rounded(hits / tries, Math.max(0, middle - margin), middle + margin);
}
