import { expect, it } from 'vitest';
import { isUneven, Lead, leavesOutZero } from '../../src/arena/statistics.ts';
import { Summary } from '../../src/arena/summary.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { worstCoverage } from '../support/coverage.ts';
import { falseAlarms } from '../support/equals.ts';
import { meanOf, shareOf } from '../support/numbers.ts';
import { madeUpCases } from '../support/pools.ts';

const near = (low, high) => ({ low: expect.closeTo(low, 2), high: expect.closeTo(high, 2) });

function leadOf(counts) {
  const lead = new Lead();
  for (const [value, count] of counts) for (let seed = 0; seed < count; seed++) lead.add(value);
  return lead;
}

it("gives Clopper and Pearson's interval for a share", () => {
  expect(shareOf(15, 20)).toMatchObject(near(0.509, 0.9134));
  expect(shareOf(10, 10)).toMatchObject(near(0.6915, 1));
  expect(shareOf(1, 10)).toMatchObject(near(0.0025, 0.445));
});

it('doubts a mean whose values are all alike, and has no interval for one value', () => {
  expect(meanOf(Array(10).fill(1), { least: 0, most: 1 }).low).toBeCloseTo(0.6915, 2);
  expect(meanOf([7])).toEqual({ mean: 7, low: null, high: null });
  expect(meanOf([])).toEqual({ mean: null, low: null, high: null });
});

it('comes close to the normal interval after many values', () => {
  // The standard error is 0.0289.
  const { low, high } = meanOf(Array.from({ length: 1_000_000 }, (_, at) => at % 100));
  expect({ low, high }).toMatchObject(near(49.5 - 0.0566, 49.5 + 0.0566));
});

it.each([
  [pong, { points: 3 }, { winner: 'p1', points: [3, 0], returns: [4, 1] }, { points: [{ high: 3 }, { low: 0 }] }],
  [bricks, {}, { score: 33, lives: 3, cleared: true }, { score: { high: 33 }, lives: { high: 3 } }],
  [pacman, { level: 7 }, { score: 0, level: 7 }, { score: { low: 0 }, level: { low: 7 }, ticks: { high: 20_000 } }],
  [pacman, { mode: 'rush' }, { score: 9, level: 5 }, { level: { high: 5 }, ticks: { high: 10_801 } }],
])('keeps intervals within what is possible: %#', (game, options, match, figures) => {
  const summary = new Summary(game, defaultOptions(game.rules.options, options), 20_000);
  const ticks = figures.ticks?.high ?? 1;
  for (let round = 0; round < 2; round++) summary.add({ ended: 'finished', ticks, ...match });
  expect(summary.toJSON()).toMatchObject(figures);
});

it("gives Tango's interval, in which ties are not taken as fixed", () => {
  // With this many pairs it is close to the normal interval, -0.0587 to -0.0213, and 1 in 1,600 wider at each end.
  const { mean, low, high } = leadOf([
    [1, 86],
    [-1, 150],
    [0, 1364],
  ]).estimate;
  expect([mean, low, high]).toEqual([-0.04, expect.closeTo(-0.0597, 3), expect.closeTo(-0.0207, 3)]);
  // Twenty ties allow any lead x with 20x - 1 < 1.96 √(20x(1 - x)).
  expect(leadOf([[0, 20]]).estimate).toMatchObject(near(-0.2361, 0.2361));
});

it('tells two apart just when the interval of their lead leaves out 0', () => {
  for (let ahead = 0; ahead < 25; ahead++) {
    for (let behind = 0; behind < 25; behind++) {
      const lead = leadOf([
        [1, ahead],
        [-0.5, behind],
        [0, 3],
      ]);
      expect(leavesOutZero(lead.estimate)).toBe(lead.isClear);
    }
  }
  expect([5, 6].map((seeds) => leadOf([[1, seeds]]).isClear)).toEqual([false, true]);
});

it('has an exact sign test', () => {
  const pairs = [
    [6, 0],
    [5, 0],
    [0, 0],
    [5, 15],
    [14, 6],
  ];
  expect(pairs.map((pair) => isUneven(...pair, 0.05))).toEqual([true, false, false, true, false]);
});

it('holds the truth at least 93 times in 100, with every kind of interval', async () => {
  const worst = Object.entries(await worstCoverage(madeUpCases([0.005, 0.1]), 400));
  expect(worst).toHaveLength(8);
  expect(worst.filter(([, { held }]) => held < 93)).toEqual([]);
});

it.each([
  ['round-robin', 2, false],
  ['round-robin', 2, true],
  ['round-robin', 4, false],
  ['against', 2, false],
  ['against', 2, true],
  ['score', 2, false],
])('tells equals apart in at most 5 of 100 tournaments: %s of %i, sides alike %s', async (kind, count, sidesAlike) => {
  const rate = await falseAlarms(kind, count, 20, 1000, sidesAlike);
  expect([rate > 0, rate <= 5]).toEqual([true, true]);
});
