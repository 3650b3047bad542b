import { type Estimate, Z95 } from './statistics.ts';

const MEAN_RATING = 1500;
/** A lead of 400 means odds of 10 to 1. */
const ELO = 400 / Math.LN10;

/**
 * Bradley-Terry ratings from `points[a][b]`, what a took from b. Every pair is also given one drawn match,
 * which keeps an unbeaten entrant's rating finite.
 */
export async function rate(points: readonly (readonly number[])[]): Promise<Estimate[]> {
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
        const games = points[a][b] + points[b][a] + 1;
        const chance = 1 / (1 + Math.exp(strengths[b] - strengths[a]));
        gradient.set(a, 0, gradient.get(a, 0) + points[a][b] + 0.5 - games * chance);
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
  const rating = (strength: number): number => Math.round(MEAN_RATING + ELO * strength);
  return strengths.map((strength, at) => {
    const margin = Z95 * Math.sqrt(covariance.get(at, at));
    return { mean: rating(strength), low: rating(strength - margin), high: rating(strength + margin) };
  });
}
