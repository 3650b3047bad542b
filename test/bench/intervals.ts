import { worstCoverage } from '../support/coverage.ts';
import { madeUpCases, realCases } from '../support/pools.ts';
import { atLeast, figure, size } from './figures.ts';

const CHANCES = [0.002, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.25, 0.33, 0.5];

export async function intervals() {
  for (const [source, cases] of [
    ['made up', madeUpCases(size(CHANCES, [0.1]))],
    ['real', realCases(size(300, 5))],
  ]) {
    for (const [kind, { held, title }] of Object.entries(await worstCoverage(cases, size(2000, 50))))
      figure(`${kind}, ${source}: ${title}`, held, '% held', atLeast(93));
  }
}
