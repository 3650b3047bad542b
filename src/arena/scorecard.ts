// What a tournament keeps of one entrant's matches: a few numbers for each, by slot and seed.
import type { Range } from '../games/report.ts';
import { ForfeitLog } from './forfeit-log.ts';
import { type Estimate, estimateOf, Mean } from './statistics.ts';

export const WIN = 1;
export const DRAW = 0.5;
export const LOSS = 0;

/** How badly a match ended for an entrant, whatever its score. */
export const FAULT = { none: 0, cutOff: 1, forfeit: 2 };

export const countOf = (values: Float32Array, wanted: number): number =>
  values.reduce((count, value) => count + Number(value === wanted), 0);

/** Of the values that are there. */
export function meanOf(values: Iterable<number>): Mean {
  const mean = new Mean();
  for (const value of values) if (!Number.isNaN(value)) mean.add(value);
  return mean;
}

export class Scorecard {
  readonly log = new ForfeitLog();
  readonly ticks = new Mean();
  matches = 0;
  cutOff = 0;
  /** Each of these is NaN where there was no match. Outcomes are those of a duel, where a forfeit is a loss. */
  readonly outcomes: Float32Array;
  readonly faults: Float32Array;
  /** The score, or in a duel the margin. A forfeited match has none. */
  readonly scores: Float64Array;

  constructor(
    slots: number,
    private readonly games: number,
    /** A round robin, which can be very long, is ranked by its outcomes alone. */
    isRoundRobin: boolean,
  ) {
    const scored = isRoundRobin ? 0 : slots * games;
    this.outcomes = new Float32Array(slots * games).fill(Number.NaN);
    this.faults = new Float32Array(scored).fill(Number.NaN);
    this.scores = new Float64Array(scored).fill(Number.NaN);
  }

  /** For each seed, the total or the mean of its values in all the slots. */
  bySeed(values: Float32Array | Float64Array, part: 'total' | 'value'): number[] {
    return Array.from({ length: this.games }, (_, seed) => {
      const mean = new Mean();
      for (let at = seed; at < values.length; at += this.games) if (!Number.isNaN(values[at])) mean.add(values[at]);
      return mean[part];
    });
  }

  /** The matches of one seed may go alike, so the interval counts each seed once. */
  estimate(values: Float32Array | Float64Array, range: Range): Estimate {
    const seeds = meanOf(this.bySeed(values, 'value'));
    return estimateOf(meanOf(values).value, seeds.count > 1 ? seeds.bounds(range) : undefined);
  }
}
