// Results as text for people.

import type { Game } from '../games/game.ts';
import { plainText, table, thousands } from '../gfx/text.ts';
import type { MatchRecord } from './record.ts';
import type { Ranking } from './standings.ts';
import type { Estimate } from './statistics.ts';
import { endingsOf, figuresOf } from './summary.ts';

const shown = (name: string): string => plainText(name, 40);

export function formatEstimate({ mean, low, high }: Estimate, isShare = false): string {
  const format = (value: number): string => {
    if (isShare) return `${(100 * value).toFixed(1)}%`;
    return Math.abs(mean) >= 100 ? thousands(value) : value.toFixed(1).replace('-0.0', '0.0');
  };
  return low === null || high === null ? format(mean) : `${format(mean)} (${format(low)} to ${format(high)})`;
}

export function simReport(game: Game, names: readonly string[], matches: readonly MatchRecord[]): string[] {
  const seats = game.rules.seats.map(({ id }, index) => `${id} ${shown(names[index])}`);
  const figures = figuresOf(game, matches);
  const rows = figures.map(({ measure, estimate }) => [
    measure.title,
    ...[estimate].flat().map((one) => formatEstimate(one, measure.outOf !== undefined)),
  ]);
  const bySeat = figures.some(({ estimate }) => Array.isArray(estimate));
  const seeds = matches.length > 1 ? `seeds ${matches[0].seed} to ${matches.at(-1)?.seed}` : `seed ${matches[0].seed}`;
  const endings = Object.entries(endingsOf(matches)).flatMap(([how, count]) => (count ? `${count} ${how}` : []));
  return [
    `${game.ui.title}: ${seats.join(', ')}; ${seeds}; ${endings.join(', ')}`,
    '',
    ...table(bySeat ? [['', ...seats], ...rows] : rows),
    ...(matches.length > 1 ? ['', 'Means, with 95% intervals.'] : []),
    ...forfeitLines(game, names, matches),
  ];
}

/** The first forfeit of each seat, with its reason. */
export function forfeitLines(game: Game, names: readonly string[], matches: readonly MatchRecord[]): string[] {
  return game.rules.seats.flatMap(({ id }, seat) => {
    const lost = matches.filter(({ forfeitedBy }) => forfeitedBy === id);
    if (lost.length === 0) return [];
    const [{ seed, ticks, reason }] = lost;
    return [
      '',
      `${shown(names[seat])} forfeited ${lost.length} as ${id}, first on seed ${seed} at tick ${ticks}:`,
      ...`${reason}`.split('\n').map((line) => `  ${line}`),
    ];
  });
}

export function rankingReport({ standings, tooClose }: Ranking): string[] {
  const columns = (['rating', 'wins', 'losses', 'draws', 'score', 'ticks', 'forfeits'] as const).filter((key) =>
    standings.some((standing) => standing[key]),
  );
  const cell = (value: number | Estimate = 0): string =>
    typeof value === 'number' ? `${value}` : formatEstimate(value);
  const lead = standings.map(({ name }, place) => [`${place + 1}`, shown(name)]);
  const rows = standings.map((standing, place) => [...lead[place], ...columns.map((key) => cell(standing[key]))]);
  const lines = table([['', '', ...columns], ...rows]);
  if (standings[0].against) {
    const grid = standings.map(({ against }, place) => [
      ...lead[place],
      ...standings.map(({ name }) => `${against?.[name] ?? '-'}`),
    ]);
    const header = ['', 'wins against', ...lead.map(([place]) => place)];
    lines.push('', ...table([header, ...grid], [...header.keys()].slice(2)));
  }
  const doubts = tooClose.map(
    ([a, b]) => `${shown(a)} and ${shown(b)} cannot be told apart. More --games may settle it.`,
  );
  return [...lines, '', 'In brackets: 95% intervals.', ...doubts];
}
