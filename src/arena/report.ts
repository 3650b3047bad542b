// Results as text for people, in 80 columns.

import { type ControllerFailure, STDERR_HEADING } from '../engine/controller.ts';
import { clamp } from '../engine/geometry.ts';
import type { Game } from '../games/game.ts';
import { table, textWidth, thousands, wrap } from '../gfx/text.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { shellWord } from '../seats/bots/quoting.ts';
import type { ForfeitLog } from './forfeit-log.ts';
import { shortNames } from './names.ts';
import type { EntrantStanding, Ranking } from './standings.ts';
import { type Estimate, leavesOutZero } from './statistics.ts';
import type { Summary } from './summary.ts';

export const WIDTH = 80;
const NAME_WIDTH = { least: 10, most: 40, heading: 26 };
/** With more doubts than this, the groups say it better than a sentence for each. */
const MAX_DOUBTS = 4;

/** A slow bot plays differently live, so this is the way to see the very match. */
export const replayCommand = (path: string, arcade = ownCommand()): string =>
  `${arcade} replay ${shellWord(path.replace(/^-/, './-'))}`;

export function formatEstimate({ mean, low, high }: Estimate, isShare = false): string {
  if (mean === null) return '-';
  const format = (value: number): string => {
    if (isShare) return `${(100 * value).toFixed(1)}%`;
    return Math.abs(mean) >= 100 ? thousands(value) : value.toFixed(1).replace('-0.0', '0.0');
  };
  return low === null || high === null ? format(mean) : `${format(mean)} (${format(low)} to ${format(high)})`;
}

const forfeitNote = (isDuel: boolean): string =>
  `Means leave out forfeited matches${isDuel ? ', but a forfeit counts as a loss' : ''}.`;

/** `seeds` says which were played. */
export function simReport(
  game: Game,
  names: readonly string[],
  seeds: string,
  { figures, endings, games }: Summary,
): string[] {
  const short = shortNames(names, NAME_WIDTH.heading);
  const seats = game.rules.seats.map(({ id }, index) => `${id} ${short[index]}`);
  const rows = figures.map(({ measure, estimate }) => [
    measure.title,
    ...[estimate].flat().map((one) => formatEstimate(one, measure.isShare)),
  ]);
  const bySeat = figures.some(({ estimate }) => Array.isArray(estimate));
  const counts = Object.entries(endings).flatMap(([how, count]) => (count ? `${count} ${how}` : []));
  const notes = [
    ...(games > 1 ? ['Means, with 95% intervals.'] : []),
    ...(endings.forfeit > 0 ? [forfeitNote(game.rules.kind === 'duel')] : []),
  ];
  return [
    ...wrap(`${game.ui.title}: ${seats.join(', ')}; ${seeds}; ${counts.join(', ') || 'none played'}`, WIDTH),
    // Figures of nothing but forfeits would only bury the reason.
    ...(endings.forfeit === games && games > 0
      ? []
      : [
          '',
          ...table(bySeat ? [['', ...seats], ...rows] : rows),
          ...(notes.length > 0 ? ['', ...wrap(notes.join(' '), WIDTH)] : []),
        ]),
  ];
}

export function failureLines({ cause, stderr = [] }: ControllerFailure, width: number): string[] {
  const indented = stderr.flatMap((line) => wrap(line, width - 2)).map((line) => `  ${line}`);
  return [...wrap(cause, width), ...(indented.length > 0 ? [STDERR_HEADING, ...indented] : [])];
}

function forfeitLines(name: string, { forfeits, firstForfeit }: ForfeitLog): string[] {
  if (!firstForfeit) return [];
  const { record, seat, failure } = firstForfeit;
  const when = `seed ${record.seed}${record.annulled ? '' : ` at tick ${record.ticks}`}`;
  return [
    '',
    ...wrap(`${name} forfeited ${forfeits}, first as ${seat} on ${when}:`, WIDTH),
    ...failureLines(failure, WIDTH - 2).map((line) => `  ${line}`),
    ...(record.replay && (record.ticks > 0 || record.annulled)
      ? [`  To watch it: ${replayCommand(record.replay)}`]
      : []),
  ];
}

/** Each entrant's first forfeit, and then each warning once, with all who got it. */
export function forfeitReport(names: readonly string[], logs: readonly ForfeitLog[]): string[] {
  const short = shortNames(names, NAME_WIDTH.most);
  const sentences = names.map((_, at) => logs[at].warnings.sentences);
  const warningLines = [...new Set(sentences.flat())].flatMap((sentence) => [
    '',
    ...wrap(`Warning for ${short.filter((_, at) => sentences[at].includes(sentence)).join(', ')}:`, WIDTH),
    ...wrap(sentence, WIDTH - 2).map((line) => `  ${line}`),
  ]);
  return [...short.flatMap((name, at) => forfeitLines(name, logs[at])), ...warningLines];
}

const meanOnly = (estimate: Estimate | undefined): Estimate | undefined => estimate && { ...estimate, low: null };

const COLUMNS: Readonly<Record<string, (standing: EntrantStanding) => number | Estimate | undefined>> = {
  rating: ({ rating }) => rating,
  won: ({ winRate }) => winRate,
  margin: ({ margin }) => meanOnly(margin),
  wins: ({ wins, winRate }) => (winRate ? undefined : wins),
  losses: ({ losses, winRate }) => (winRate ? undefined : losses),
  draws: ({ draws }) => draws,
  score: ({ score }) => score,
  ticks: ({ ticks }) => meanOnly(ticks),
  'cut off': ({ cutOff }) => cutOff,
  forfeits: ({ forfeits }) => forfeits,
};

/** Puts names into the second column, as wide as the rest leaves room for. */
function namedTable(
  rows: readonly string[][],
  title: string,
  names: readonly string[],
  right: readonly number[],
): string[] {
  const withNames = (column: readonly string[]): string[] =>
    table(
      rows.map(([first, ...rest], row) => [first, column[row], ...rest]),
      right,
    );
  const room = WIDTH - Math.max(...withNames(rows.map(() => '')).map(textWidth));
  return withNames([title, ...shortNames(names, clamp(room, NAME_WIDTH.least, NAME_WIDTH.most))]);
}

function standingsTable(standings: readonly EntrantStanding[], grouped: boolean): string[] {
  const columns = Object.entries(COLUMNS).filter(([, read]) => standings.some(read));
  const cell = (title: string, value: number | Estimate | undefined): string =>
    typeof value === 'object' ? formatEstimate(value, title === 'won') : `${value ?? '-'}`;
  const rows = standings.map((standing, place) => [
    `${standing.place}`,
    ...(grouped ? [standings[place - 1]?.group === standing.group ? '|' : `${standing.group}`] : []),
    ...columns.map(([title, read]) => cell(title, read(standing))),
  ]);
  const header = ['', ...(grouped ? ['group'] : []), ...columns.map(([title]) => title)];
  const names = standings.map(({ name }) => name);
  return namedTable([header, ...rows], '', names, [0]);
}

/** Empty if it does not fit. */
function gridOf(standings: readonly EntrantStanding[]): string[] {
  if (!standings[0].against || standings.length > 16) return [];
  const places = standings.map((_, place) => `${place + 1}`);
  const winsOf = ({ against = {} }: EntrantStanding, name: string): string =>
    Object.hasOwn(against, name) ? `${against[name]}` : '-';
  const rows = standings.map((standing, place) => [
    places[place],
    ...standings.map(({ name }) => winsOf(standing, name)),
  ]);
  const right = [0, ...places.map((_, at) => at + 2)];
  const lines = namedTable(
    [['', ...places], ...rows],
    'wins against',
    standings.map(({ name }) => name),
    right,
  );
  return lines.every((line) => textWidth(line) <= WIDTH) ? ['', ...lines] : [];
}

/** What the columns of the table mean. */
function columnNotes({ standings, lowestFirst }: Ranking): string[] {
  const [{ score, rating }] = standings;
  const hasIntervals = standings.some((one) => typeof (one.score ?? one.winRate ?? one.rating)?.low === 'number');
  const cutOffRank = lowestFirst
    ? ' Fewer of them rank first, before the score, since stalling keeps a score low.'
    : '';
  const forfeitRank = score ? ' Fewer forfeits rank first.' : '';
  return [
    ...(hasIntervals ? ['In brackets: 95% intervals.'] : []),
    ...(rating && !hasIntervals ? ['The results are too few or too one-sided to put intervals on the ratings.'] : []),
    ...(!rating && standings.some(({ forfeits }) => forfeits > 0) ? [forfeitNote(!score) + forfeitRank] : []),
    ...(standings.some(({ cutOff }) => cutOff > 0)
      ? [`Cut off: matches that were still going at --max-ticks.${score ? cutOffRank : ' Each is a draw.'}`]
      : []),
  ];
}

function differenceNotes({ standings, tooClose, difference }: Ranking, [first, second]: readonly string[]): string[] {
  if (!difference) return [];
  const isScore = standings[0].score !== undefined;
  const unit = isScore
    ? 'points'
    : `of wins${standings.some(({ draws }) => draws) ? ', with a draw as half a win' : ''}`;
  return [
    `${first} less ${second}, match by match: ${formatEstimate(difference, !isScore)} ${unit}.`,
    ...(isScore && tooClose.length === 0 && !leavesOutZero(difference)
      ? ['What tells them apart is not the score, but their forfeits or cut-off matches.']
      : []),
  ];
}

export function rankingReport(ranking: Ranking): string[] {
  const { standings, tooClose } = ranking;
  const grouped = tooClose.length > MAX_DOUBTS;
  const short = shortNames(
    standings.map(({ name }) => name),
    NAME_WIDTH.most,
  );
  const shown = (name: string): string => short[standings.findIndex((standing) => standing.name === name)];
  const notes = [
    ...columnNotes(ranking),
    ...differenceNotes(ranking, short),
    ...(grouped
      ? [
          'Entrants joined by | are too close to the first of their group to be told from it. More --games may settle it.',
        ]
      : tooClose.map(([a, b]) => `${shown(a)} and ${shown(b)} cannot be told apart. More --games may settle it.`)),
  ];
  return [
    ...standingsTable(standings, grouped),
    ...gridOf(standings),
    '',
    ...notes.flatMap((note) => wrap(note, WIDTH)),
  ];
}
