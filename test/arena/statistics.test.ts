import { expect, it } from 'vitest';
import { meanOf, shareOf } from '../../src/arena/statistics.ts';

it("gives Student's interval", () => {
  expect(meanOf([1, 2, 3, 4, 5])).toEqual({ mean: 3, low: 1.0371, high: 4.9629 });
  // t is 2.093 for 19 degrees of freedom, and the standard error here is 1.3229.
  expect(meanOf(Array.from({ length: 20 }, (_, i) => i)).high).toBeCloseTo(9.5 + 2.093 * 1.3229, 2);
  expect(meanOf([7])).toEqual({ mean: 7, low: null, high: null });
});

it("gives Wilson's interval", () => {
  expect(shareOf(50, 100)).toEqual({ mean: 0.5, low: 0.4038, high: 0.5962 });
  expect(shareOf(10, 10)).toEqual({ mean: 1, low: 0.7225, high: 1 });
});
