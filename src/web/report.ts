// A run's standings, with each entrant's interval on one scale, and its matches to watch.
import { thousands } from '../gfx/text.ts';
import type { Interval, ReportedMatch, ReportRow, RunReport } from '../media/page-data.ts';
import { along, element } from './dom.ts';
import type { ReplayPlayer } from './player.ts';

const SEEDS =
  'This file holds the seeds of the matches in it. Whoever has it can tune a bot to them, so keep it to yourself until those seeds are no longer used.';

const NO_INTERVALS = ' The results are too few or too one-sided for intervals.';

function written(value: number, isShare: boolean): string {
  if (isShare) return `${Math.round(100 * value)}%`;
  return Math.abs(value) >= 100 ? thousands(value) : `${Math.round(10 * value) / 10}`;
}

function scaleOf({ rows, figure }: RunReport): { least: number; most: number } {
  const values = rows.flatMap((row) => Object.values(row.figure ?? {}).filter((value) => value !== null));
  return figure.isShare || values.length === 0
    ? { least: 0, most: 1 }
    : { least: Math.min(...values), most: Math.max(...values) };
}

function plotOf({ mean, low, high }: Interval, { least, most }: ReturnType<typeof scaleOf>): HTMLElement[] {
  const shareOf = (value: number): number => (most > least ? (value - least) / (most - least) : 0.5);
  const interval = low === null || high === null ? [] : [along('interval', shareOf(low), shareOf(high))];
  return mean === null ? [] : [...interval, along('mean', shareOf(mean))];
}

/** The player opens over the page, and stops when it is closed. */
function watch(player: ReplayPlayer): void {
  const dialog = element(
    'dialog',
    {},
    element('button', { className: 'close', onclick: () => dialog.close() }, 'Close'),
    player.root,
  );
  dialog.addEventListener('close', () => {
    player.stop();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  player.start();
}

export function reportOf(report: RunReport, playerOf: (replay: number) => ReplayPlayer): HTMLElement[] {
  const { title, terms, figure, rows } = report;
  const scale = scaleOf(report);
  const hasIntervals = rows.some((row) => typeof row.figure?.low === 'number');
  const number = (value: number | null | undefined): string =>
    typeof value === 'number' ? written(value, figure.isShare) : '–';
  const matchButton = ({ title: why, seed, replay }: ReportedMatch): HTMLElement =>
    replay === undefined
      ? element('span', { className: 'dim' }, `${why}: seed ${seed}, from a journal without replays`)
      : element('button', { title: `Seed ${seed}`, onclick: () => watch(playerOf(replay)) }, why);
  const rowOf = ({ name, place, figure: own, facts, forfeits, reason, warnings, matches }: ReportRow): HTMLElement =>
    element(
      'li',
      {},
      element('span', { className: 'place' }, `${place ?? ''}`),
      element('h2', {}, name),
      element(
        'span',
        { className: 'figure' },
        element('b', {}, number(own?.mean)),
        typeof own?.low === 'number' && element('small', {}, ` (${number(own.low)} to ${number(own.high)})`),
      ),
      element('span', { className: 'plot' }, ...(own ? plotOf(own, scale) : [])),
      element(
        'div',
        { className: 'more' },
        element('p', { className: 'dim' }, facts.join(' · ')),
        forfeits > 0 &&
          element('p', { className: 'fault' }, `${forfeits} forfeit${forfeits > 1 ? 's' : ''}. ${reason}`),
        ...warnings.map((warning) => element('p', { className: 'warning' }, warning)),
      ),
      element('div', { className: 'watch' }, ...matches.map(matchButton)),
    );
  const axis = element(
    'span',
    { className: 'axis' },
    element('span', {}, number(scale.least)),
    element('span', {}, number(scale.most)),
  );
  return [
    element('h1', {}, title),
    element('p', { className: 'dim' }, `${terms}.${hasIntervals ? '' : NO_INTERVALS}`),
    element('p', { className: 'seeds' }, SEEDS),
    element(
      'div',
      { className: 'head' },
      element('span', { className: 'figure' }, `${figure.title}${hasIntervals ? ', and its 95% interval' : ''}`),
      axis,
    ),
    element('ol', {}, ...rows.map(rowOf)),
  ];
}
