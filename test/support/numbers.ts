import { Mean, SHARE } from '../../src/arena/statistics.ts';
import { farRange } from '../../src/games/report.ts';

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function meanOf(values, range = farRange(0)) {
  const mean = new Mean();
  for (const value of values) mean.add(value);
  return mean.estimate(range);
}

/** Of tries that are independent. */
export function shareOf(hits, tries) {
  const values = Array.from({ length: tries }, (_, at) => Number(at < hits));
  return meanOf(values, SHARE);
}
