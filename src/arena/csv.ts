import { plainText } from '../gfx/text.ts';
import type { Estimate } from './statistics.ts';

export type CsvRow = Readonly<Record<string, string | number | Estimate | undefined>>;

function cellsOf(row: CsvRow): Record<string, string | number | null> {
  const cells = Object.entries(row).flatMap(([title, value]): [string, string | number | null][] => {
    if (value === undefined) return [];
    if (typeof value === 'number') return [[title, value]];
    // Without its spaces, any text that could be a formula starts like one.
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
export async function csvText(rows: readonly CsvRow[]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const records = rows.map(cellsOf);
  const columns = [...new Set(records.flatMap(Object.keys))];
  const safe = { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;
  return stringify(records, { ...safe, header: true, columns });
}
