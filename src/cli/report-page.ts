// What `--html` shows, from the same rows as the CSV.

import type { CsvEntry } from '../arena/csv.ts';
import type { KeptMatch } from '../arena/forfeit-log.ts';
import { orElse } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { plainText } from '../gfx/text.ts';
import type { Interval, ReportedMatch, ReportRow, RunReport } from '../media/page-data.ts';
import { LIMITS } from '../replay/format.ts';
import { capitalised } from '../screens/names.ts';
import { readTextFile } from '../store/text-file.ts';

/** The first of these that a run has is plotted. */
const FIGURES = {
  rating: { title: 'Rating', isShare: false },
  winRate: { title: 'Matches won', isShare: true },
  score: { title: 'Mean score', isShare: false },
};

function factsOf({ first, entrant, cutOff }: CsvEntry): string[] {
  const { seat, matches, wins, losses, draws } = first;
  return [
    ...(seat ? [`as ${seat}`] : []),
    `${matches} match${matches === 1 ? '' : 'es'}`,
    ...(wins === undefined ? [] : [`${wins} won, ${losses} lost${draws ? `, ${draws} drawn` : ''}`]),
    ...(cutOff > 0 ? [`${cutOff} cut off`] : []),
    ...(entrant.file && entrant.file !== entrant.name ? [`ran ${plainText(entrant.file, 200)}`] : []),
  ];
}

function reasonOf({ record, failure }: NonNullable<CsvEntry['log']['firstForfeit']>): string {
  const lines = [
    `First with seed ${record.seed}, at tick ${record.ticks}: ${failure.cause}`,
    ...(failure.stderr ?? []),
  ];
  return lines.map((line) => plainText(line, 2000)).join('\n');
}

export function reportPage(
  { ui }: Game,
  terms: string,
  entries: readonly CsvEntry[],
): { replays: string[]; report: RunReport } {
  const [key, figure] = Object.entries(FIGURES).find(([name]) => entries.some(({ first }) => first[name])) ?? [
    'score',
    FIGURES.score,
  ];
  /** By text, since two entrants can share a match. */
  const replays = new Map<string, number>();
  const matchOf = (title: string, kept: KeptMatch | undefined): ReportedMatch[] => {
    if (!kept) return [];
    const { record, tape } = kept;
    const text = tape ?? orElse(() => readTextFile(record.replay ?? '', LIMITS.bytes), undefined);
    if (text && !replays.has(text)) replays.set(text, replays.size);
    return [{ title, seed: record.seed, replay: text ? replays.get(text) : undefined }];
  };
  const rows = entries.map((entry): ReportRow => {
    const { first, entrant, log } = entry;
    return {
      name: plainText(entrant.name, 200),
      place: first.place as number | undefined,
      figure: first[key] as Interval | undefined,
      facts: factsOf(entry),
      forfeits: log.forfeits,
      reason: log.firstForfeit && reasonOf(log.firstForfeit),
      warnings: log.warnings.sentences,
      matches: [
        ...matchOf('Best match', log.best),
        ...matchOf(log.firstForfeit ? 'First forfeit' : 'Worst match', log.firstForfeit ?? log.worst),
      ],
    };
  });
  return {
    replays: [...replays.keys()],
    report: { title: `${ui.title}: the standings`, terms: plainText(capitalised(terms), 1000), figure, rows },
  };
}
