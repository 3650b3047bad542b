// The CSV of `sim` and of `tournament`, with a row for each entrant. A game's `report` names the columns of its figures.
import type { Game } from '../games/game.ts';
import { plainText } from '../gfx/text.ts';
import type { Entrant } from '../seats/entrant.ts';
import type { ForfeitLog } from './forfeit-log.ts';
import type { EntrantStanding } from './standings.ts';
import type { Estimate } from './statistics.ts';
import type { Summary } from './summary.ts';

type Columns = Readonly<Record<string, string | number | Estimate | undefined>>;

export interface CsvEntry {
  /** From `simColumns` or `tournamentColumns`. */
  first: Columns;
  entrant: Entrant;
  log: ForfeitLog;
  cutOff: number;
}

type RunFacts = { hasReplays: boolean; isWhole: boolean };

export function simColumns({ rules }: Game, seat: number, name: string, { games, figures }: Summary): Columns {
  const own = figures.map(({ measure, estimate }) => [
    measure.key,
    Array.isArray(estimate) ? estimate[seat] : estimate,
  ]);
  return { seat: rules.seats[seat].id, name, matches: games, ...Object.fromEntries(own) };
}

export function tournamentColumns(standing: EntrantStanding): Columns {
  const { place, group, name, matches, wins, losses, draws, rating, winRate, margin, score, ticks } = standing;
  return { place, group, name, matches, wins, losses, draws, rating, winRate, margin, score, ticks };
}

/** A column for both commands goes at the end of this list. One that is undefined in every row is left out. */
function rowOf({ first, entrant, log, cutOff }: CsvEntry, { hasReplays, isWhole }: RunFacts): Columns {
  return {
    interrupted: isWhole ? undefined : 'yes',
    ...first,
    forfeits: log.forfeits,
    reason: log.reason ?? '',
    replay: hasReplays ? (log.replay ?? '') : undefined,
    file: entrant.file ?? '',
    id: entrant.id ?? '',
    cut_off: cutOff,
    warnings: log.warnings.sentences.join(' '),
  };
}

function cellsOf(row: Columns): Record<string, string | number | null> {
  const cells = Object.entries(row).flatMap(([title, value]): [string, string | number | null][] => {
    if (value === undefined) return [];
    if (typeof value === 'number') return [[title, value]];
    // A cell is one line. Without its spaces, any text that could be a formula starts like one.
    if (typeof value === 'string') return [[title, plainText(value.replaceAll('\n', '. '), 2000).trim()]];
    return [
      [title, value.mean],
      [`${title}_low`, value.low],
      [`${title}_high`, value.high],
    ];
  });
  return Object.fromEntries(cells);
}

/** How each of our CSV files starts. */
export const CSV_START = /^\ufeff("interrupted",)?"(place","group|seat)","name",/;

/** An estimate takes three columns. The mark at the start makes spreadsheets read UTF-8. */
export async function csvText(entries: readonly CsvEntry[], scope: RunFacts): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const records = entries.map((entry) => cellsOf(rowOf(entry, scope)));
  const columns = [...new Set(records.flatMap(Object.keys))];
  const safe = { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;
  return stringify(records, { ...safe, header: true, columns });
}
