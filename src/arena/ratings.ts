import type { Matrix } from 'ml-matrix';
import { type Estimate, Z95 } from './statistics.ts';

/** `[a][b]` is what a took from b: 1 for each win, and a half for each draw. */
type Points = readonly (readonly number[])[];

const MEAN_RATING = 1500;
/** A lead of 400 means odds of 10 to 1. */
const ELO = 400 / Math.LN10;

/** The likeliest Bradley-Terry strengths, if every pair had also drawn this many matches. */
async function fit(points: Points, draws: number): Promise<{ strengths: number[]; covariance: Matrix }> {
  const { inverse, Matrix } = await import('ml-matrix');
  const count = points.length;
  let strengths = new Array<number>(count).fill(0);
  let covariance = Matrix.zeros(count, count);
  for (let round = 0; round < 100; round++) {
    const gradient = Matrix.zeros(count, 1);
    // Strengths matter only by their differences. The constant pins their mean to 0, and comes off again below.
    const information = Matrix.ones(count, count).div(count);
    for (const a of points.keys()) {
      for (const b of points.keys()) {
        if (a === b) continue;
        const games = points[a][b] + points[b][a] + draws;
        const chance = 1 / (1 + Math.exp(strengths[b] - strengths[a]));
        gradient.set(a, 0, gradient.get(a, 0) + points[a][b] + draws / 2 - games * chance);
        information.set(a, a, information.get(a, a) + games * chance * (1 - chance));
        information.set(a, b, information.get(a, b) - games * chance * (1 - chance));
      }
    }
    covariance = inverse(information).sub(1 / count);
    const steps = covariance.mmul(gradient).to1DArray();
    const longest = Math.max(...steps.map(Math.abs));
    strengths = strengths.map((strength, at) => strength + steps[at] / Math.max(1, longest));
    if (longest < 1e-9) break;
  }
  return { strengths, covariance };
}

/** Ford's condition: however the entrants are split in two, each part took something from the other. */
function isConnected(points: Points): boolean {
  const reachesAll = (took: (a: number, b: number) => number): boolean => {
    const reached = new Set([0]);
    for (const a of reached) for (const b of points.keys()) if (took(a, b) > 0) reached.add(b);
    return reached.size === points.length;
  };
  return reachesAll((a, b) => points[a][b]) && reachesAll((a, b) => points[b][a]);
}

/** Half the width of each strength's interval. */
function marginsOf(covariance: Matrix, bySeed: Points): number[] {
  const seeds = bySeed[0].length;
  const means = bySeed.map((own) => own.reduce((total, one) => total + one) / seeds);
  const errors = covariance.to2DArray().map((row, entrant) => {
    // The matches of one seed may go alike, which the model does not know and the sandwich estimate does.
    let sandwich = 0;
    for (let seed = 0; seed < seeds; seed++)
      sandwich += row.reduce((pull, weight, at) => pull + weight * (bySeed[at][seed] - means[at]), 0) ** 2;
    return Math.sqrt(Math.max(row[entrant], (sandwich * seeds) / (seeds - 1)));
  });
  // Wald's interval is too short where a gap rests on a few upsets. This widens it to about the exact one for so few.
  const widestGap = 2 * Math.max(...errors);
  return errors.map((error) => error * (Z95 + 2 * widestGap ** 2));
}

/**
 * Bradley-Terry ratings. Every pair is also given one drawn match, which keeps an unbeaten entrant's rating finite. That
 * draw pulls ratings together, so the intervals leave it out, and there are none where the true gaps could be of any size.
 * `bySeed[a][seed]` is all that a took on that seed.
 */
export async function rate(points: Points, bySeed: Points): Promise<Estimate[]> {
  const rating = (strength: number): number => Math.round(MEAN_RATING + ELO * strength);
  const means = (await fit(points, 1)).strengths.map(rating);
  if (bySeed[0].length < 2 || !isConnected(points)) return means.map((mean) => ({ mean, low: null, high: null }));
  const { strengths, covariance } = await fit(points, 0);
  return marginsOf(covariance, bySeed).map((margin, at) => ({
    mean: means[at],
    low: Math.min(means[at], rating(strengths[at] - margin)),
    high: Math.max(means[at], rating(strengths[at] + margin)),
  }));
}
