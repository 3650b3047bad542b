// The statistics of `sim` and `tournament`, on many more cases than the tests have time for.

import { worstCoverage } from '../support/coverage.ts';
import { falseAlarms } from '../support/equals.ts';
import { madeUpCases, realCases } from '../support/pools.ts';
import { atMost } from './figures.ts';

const CHANCES = [0.002, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.25, 0.33, 0.5];
const FORMATS = [
  ['round-robin', 2],
  ['round-robin', 5],
  ['against', 2],
  ['score', 2],
];

export async function run() {
  for (const [kind, { held, title }] of Object.entries(
    await worstCoverage([...madeUpCases(CHANCES), ...realCases(300)], 2000),
  ))
    atMost(7, `Intervals of ${kind} that miss: ${title}`, 100 - held, '%');
  for (const [kind, count] of FORMATS) {
    const rates = [];
    for (const games of [2, 3, 5, 10, 20, 100]) rates.push(await falseAlarms(kind, count, games, 10_000));
    atMost(6, `Equals told apart, at worst: ${kind} of ${count}`, Math.max(...rates), '%');
  }
}
