import { expect, it } from 'vitest';
import { isUneven, leadOf, shareOf } from '../../src/arena/statistics.ts';
import { falseAlarms } from '../support/equals.ts';
import { meanOf } from '../support/numbers.ts';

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

it('has an exact sign test, and an interval that agrees with it', () => {
  expect(
    [
      [8, 0],
      [6, 0],
      [5, 0],
      [4, 0],
      [0, 0],
      [15, 5],
      [14, 6],
    ].map((pair) => isUneven(...pair)),
  ).toEqual([true, true, false, false, false, true, false]);
  // Clopper and Pearson give 0.5090 to 0.9134 for 15 of 20.
  expect(leadOf(15, 5, 20)).toEqual({ mean: 0.5, low: 0.0179, high: 0.8269 });
  for (let ahead = 0; ahead < 60; ahead++)
    for (let behind = 0; behind <= ahead; behind++)
      expect(leadOf(ahead, behind, 200).low > 0).toBe(isUneven(ahead, behind));
});

it.each([
  ['round-robin', 2],
  ['round-robin', 4],
  ['against', 2],
  ['score', 2],
])('tells equals apart in at most 6 of 100 tournaments: %s of %i', async (kind, count) => {
  const rate = await falseAlarms(kind, count, 20, 2000);
  expect([rate > 1, rate <= 6]).toEqual([true, true]);
});
