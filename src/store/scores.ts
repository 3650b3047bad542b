import * as v from 'valibot';
import { JsonFile, type Place } from './json-file.ts';

export interface HighScore {
  name: string;
  score: number;
  /** YYYY-MM-DD, where it was played. */
  date: string;
  /** The name of its file among the replays. */
  replay?: string;
}

export interface Scores {
  /** The best first. `mode` and `against` are the keys that src/play/scores.ts makes. */
  tables: { game: string; mode: string; best: HighScore[] }[];
  /** For games that are won or lost. The one played last comes last. */
  records: { game: string; against: string; name: string; wins: number; losses: number }[];
}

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
