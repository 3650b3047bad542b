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

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function rounded(mean: number, low: number | null, high: number | null): Estimate {
  const round = (value: number): number => Math.round(value * 10_000) / 10_000;
  return { mean: round(mean), low: low === null ? null : round(low), high: high === null ? null : round(high) };
}

/** Student's interval. */
export function meanOf(values: readonly number[]): Estimate {
  const count = values.length;
  const mean = sum(values) / count;
  if (count < 2) return rounded(mean, null, null);
  const variance = sum(values.map((value) => (value - mean) * (value - mean))) / (count - 1);
  const margin = studentT(count - 1) * Math.sqrt(variance / count);
  return rounded(mean, mean - margin, mean + margin);
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function shareOf(hits: number, tries: number): Estimate {
  if (tries === 0) return { mean: 0, low: 0, high: 1 };
  const z2 = Z95 * Z95;
  const middle = (hits + z2 / 2) / (tries + z2);
  const margin = (Z95 * Math.sqrt((hits * (tries - hits)) / tries + z2 / 4)) / (tries + z2);
  return rounded(hits / tries, Math.max(0, middle - margin), middle + margin);
}
