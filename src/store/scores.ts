import * as v from 'valibot';
import { localTime } from './dates.ts';
import { JsonFile, type Place } from './json-file.ts';

interface HighScore {
  name: string;
  score: number;
  /** YYYY-MM-DD, where it was played. */
  date: string;
  /** The name of its file among the replays. */
  replay?: string;
}

export interface Scores {
  /** The best first. */
  tables: { game: string; mode: string; best: HighScore[] }[];
  /** For games that are won or lost. The one played last comes last. */
  records: { game: string; against: string; name: string; wins: number; losses: number }[];
}

type TablePlace = { game: string; mode: string; name: string };
export type HighScoreEntry = TablePlace & { score: number; replay?: string };
export type Achievement = HighScoreEntry | (TablePlace & { won: boolean });

export const TABLE_LENGTH = 10;
/** Past these, a rare mode gets no new table or record. Plain modes have room of their own. */
const MAX_RARE_TABLES = 500;
const MAX_RARE_RECORDS = 2000;
/** Only a server with thousands of names gets there. */
const MAX_PLAIN_RECORDS = 10_000;

export type ScoreFile = JsonFile<Scores>;

export function scoreFile(place: Place): ScoreFile {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const text = v.string();
  const best = v.array(
    v.strictObject({ name: text, score: count, date: v.pipe(text, v.isoDate()), replay: v.optional(text) }),
  );
  const record = v.strictObject({ game: text, against: text, name: text, wins: count, losses: count });
  const schema = v.strictObject({
    tables: v.optional(v.array(v.strictObject({ game: text, mode: text, best })), () => []),
    records: v.optional(v.array(record), () => []),
  });
  return new JsonFile(place, { version: 1, schema, maxBytes: 4_000_000 });
}

function today(): string {
  return localTime(new Date()).slice(0, 10);
}

/** A mode with a number or a file's digest in it, as in `level 5` or `maze #1f0c`. Of the others there are only a few. */
function isRare(mode: string): boolean {
  return /[\d#]/.test(mode);
}

export function replaysNamedIn({ tables }: Scores): Set<string> {
  return new Set(tables.flatMap(({ best }) => best.flatMap(({ replay }) => replay ?? [])));
}

/** Enters it, and says what came of that, if anything did. `earlier` is the same run as it was saved before. */
export function enter(scores: Scores, achievement: Achievement, earlier?: HighScoreEntry): string | undefined {
  const { game, mode, name } = achievement;
  if ('won' in achievement) {
    const old = scores.records.find((one) => one.game === game && one.against === mode && one.name === name);
    const alike = old ? [] : scores.records.filter(({ against }) => isRare(against) === isRare(mode));
    if (isRare(mode) && alike.length >= MAX_RARE_RECORDS)
      return 'Not saved: there is no room for another record with custom rules';
    if (alike.length >= MAX_PLAIN_RECORDS) return 'Not saved: there is no room for another record';
    const record = old ?? { game, against: mode, name, wins: 0, losses: 0 };
    record[achievement.won ? 'wins' : 'losses']++;
    if (old) scores.records.splice(scores.records.indexOf(old), 1);
    scores.records.push(record);
    return `Against ${mode.replace(/, (.*)/, ' ($1)')} you have won ${record.wins} and lost ${record.losses}`;
  }
  const old = scores.tables.find((one) => one.game === game && one.mode === mode);
  const table = old ?? { game, mode, best: [] };
  if (!old && isRare(mode) && scores.tables.filter((one) => isRare(one.mode)).length >= MAX_RARE_TABLES)
    return 'Not saved: there is no room for another table with custom rules';
  if (!old) scores.tables.push(table);
  const entry = {
    name,
    score: achievement.score,
    date: today(),
    ...(achievement.replay && { replay: achievement.replay }),
  };
  const replaced = table.best.findLast(
    (one) => one.name === earlier?.name && one.score === earlier.score && one.replay === earlier.replay,
  );
  table.best = [...table.best.filter((one) => one !== replaced), entry]
    .sort((a, b) => b.score - a.score)
    .slice(0, TABLE_LENGTH);
  return placeOf(entry, table.best);
}

function placeOf(entry: HighScore, best: readonly HighScore[]): string | undefined {
  return best.includes(entry) ? `${entry.name} takes place ${best.indexOf(entry) + 1} in the scores` : undefined;
}

/** Gives a score that was entered another name, and says its place. The records under the old name go with it. */
export function rename(
  { tables, records }: Scores,
  { game, mode, name, score }: HighScoreEntry,
  newName: string,
): string | undefined {
  if (!records.some((record) => record.name === newName))
    for (const record of records) if (record.name === name) record.name = newName;
  const best = tables.find((table) => table.game === game && table.mode === mode)?.best ?? [];
  const entry = best.findLast((one) => one.name === name && one.score === score);
  return entry && placeOf(Object.assign(entry, { name: newName }), best);
}
