import { Mean } from '../../src/arena/statistics.ts';

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function meanOf(values) {
  const mean = new Mean();
  for (const value of values) mean.add(value);
  return mean.estimate;
}
