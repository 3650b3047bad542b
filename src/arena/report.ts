// Results as text for people.
import type { Game } from '../games/game.ts';
import { table, thousands } from '../gfx/text.ts';
import type { MatchRecord } from './record.ts';
import type { Estimate } from './statistics.ts';
import { endingsOf, figuresOf } from './summary.ts';

export function formatEstimate({ mean, low, high }: Estimate, isShare = false): string {
  const format = (value: number): string => {
    if (isShare) return `${(100 * value).toFixed(1)}%`;
    return Math.abs(mean) >= 100 ? thousands(value) : value.toFixed(1).replace('-0.0', '0.0');
  };
  return low === null || high === null ? format(mean) : `${format(mean)} (${format(low)} to ${format(high)})`;
}

export function simReport(game: Game, names: readonly string[], matches: readonly MatchRecord[]): string[] {
  const seats = game.seats.map(({ id }, index) => `${id} ${names[index]}`);
  const figures = figuresOf(game, matches);
  const rows = figures.map(({ measure, estimate }) => [
    measure.title,
    ...[estimate].flat().map((one) => formatEstimate(one, measure.outOf !== undefined)),
  ]);
  const bySeat = figures.some(({ estimate }) => Array.isArray(estimate));
  const seeds = matches.length > 1 ? `seeds ${matches[0].seed} to ${matches.at(-1)?.seed}` : `seed ${matches[0].seed}`;
  const endings = Object.entries(endingsOf(matches)).flatMap(([how, count]) => (count ? `${count} ${how}` : []));
  return [
    `${game.title}: ${seats.join(', ')}; ${seeds}; ${endings.join(', ')}`,
    '',
    ...table(bySeat ? [['', ...seats], ...rows] : rows),
    ...(matches.length > 1 ? ['', 'Means, with 95% intervals.'] : []),
  ];
}
