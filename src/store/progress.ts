// What each person has earned and chosen.

import * as v from 'valibot';
import type { Options } from '../engine/options.ts';
import { JsonFile, type Place } from './json-file.ts';

/** How a line of the home screen is played. The players are built-in controllers, by name. */
export interface StoredChoice {
  line: string;
  players?: string[];
  options?: Options;
}

export interface GauntletPlace {
  game: string;
  /** In the present run. */
  beaten: number;
  continues: number;
  /** The most that were beaten in any run. */
  best: number;
}

export interface Progress {
  /** Their key on a server, and empty at home. */
  who: string;
  /** What they played last. */
  last?: StoredChoice;
  choices: StoredChoice[];
  /** By the key of a table of scores, which a server's other people may push them out of. */
  bests: { game: string; mode: string; score: number }[];
  campaigns: { game: string; cleared: number[] }[];
  gauntlets: GauntletPlace[];
  /** By month, a letter for each day's challenge: g, s or b for a medal, - for none, and a dot if it is not known. */
  days: Record<string, string>;
  /** The two who last shared the keyboard. */
  pair?: [string, string];
  /** The one played last comes last. */
  tallies: { game: string; names: [string, string]; wins: [number, number] }[];
  /** On a server, whether others are kept from watching them. */
  isHidden?: boolean;
  /** Whether the replays of their earlier scores have been searched for cleared stages. */
  hasReadReplays?: boolean;
}

export type ProgressFile = JsonFile<{ people: Progress[] }>;

export function noProgress(who: string): Progress {
  return { who, choices: [], bests: [], campaigns: [], gauntlets: [], days: {}, tallies: [] };
}

export function progressFile(place: Place): ProgressFile {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const text = v.string();
  const list = <Entries extends v.ObjectEntries>(entries: Entries) =>
    v.optional(v.array(v.strictObject(entries)), () => []);
  const choice = {
    line: text,
    players: v.optional(v.array(text)),
    options: v.optional(v.record(text, v.union([v.number(), text, v.pipe(v.array(text), v.readonly())]))),
  };
  const month = v.pipe(text, v.regex(/^\d{4}-\d\d$/, 'should be a month as YYYY-MM'));
  const letters = v.pipe(text, v.regex(/^[gsb.-]{0,31}$/, 'should have one of g, s, b, - and . for each day'));
  const people = list({
    who: text,
    last: v.optional(v.strictObject(choice)),
    choices: list(choice),
    bests: list({ game: text, mode: text, score: count }),
    campaigns: list({ game: text, cleared: v.array(count) }),
    gauntlets: list({ game: text, beaten: count, continues: count, best: count }),
    days: v.optional(v.record(month, letters), () => ({})),
    pair: v.optional(v.strictTuple([text, text])),
    tallies: list({ game: text, names: v.strictTuple([text, text]), wins: v.strictTuple([count, count]) }),
    isHidden: v.optional(v.boolean()),
    hasReadReplays: v.optional(v.boolean()),
  });
  return new JsonFile<{ people: Progress[] }>(place, {
    version: 1,
    schema: v.strictObject({ people }),
    maxBytes: 32_000_000,
  });
}
