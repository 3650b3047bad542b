import type { Game } from '../games/game.ts';
import type { Measure } from '../games/report.ts';
import type { MatchRecord } from './record.ts';
import { type Estimate, meanOf, shareOf, sum } from './statistics.ts';

const LENGTH: Measure = { key: 'ticks', title: 'ticks', of: ({ ticks }) => Number(ticks) };

export interface Figure {
  measure: Measure;
  /** An array holds one for each seat. */
  estimate: Estimate | Estimate[];
}

function figureOf(measure: Measure, matches: readonly MatchRecord[]): Figure {
  const { of, outOf } = measure;
  const estimateFor = (seat: number): Estimate => {
    const column = (read: Measure['of']): number[] =>
      matches.map(read).map((value) => (Array.isArray(value) ? value[seat] : value));
    return outOf ? shareOf(sum(column(of)), sum(column(outOf))) : meanOf(column(of));
  };
  const first = of(matches[0]);
  return { measure, estimate: Array.isArray(first) ? first.map((_, seat) => estimateFor(seat)) : estimateFor(0) };
}

export function figuresOf(game: Game, matches: readonly MatchRecord[]): Figure[] {
  return [...game.report.measures, LENGTH].map((measure) => figureOf(measure, matches));
}

export function endingsOf(matches: readonly MatchRecord[]): Record<MatchRecord['ended'], number> {
  const endings = { finished: 0, 'tick-limit': 0, forfeit: 0 };
  for (const { ended } of matches) endings[ended]++;
  return endings;
}

/** `summary` in `sim --json`. */
export function summaryOf(game: Game, matches: readonly MatchRecord[]): object {
  const figures = figuresOf(game, matches).map(({ measure, estimate }) => [measure.key, estimate]);
  return { games: matches.length, ended: endingsOf(matches), ...Object.fromEntries(figures) };
}
