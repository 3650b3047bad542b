// What a run has played, on disk: its arguments, and then each match under its number, in any order.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { Failure } from '../base/errors.ts';
import { FAILURES } from '../replay/lines.ts';
import type { MatchRecord } from '../replay/match-record.ts';
import type { Warning } from '../seats/bots/warnings.ts';
import { Journal } from '../store/journal.ts';
import type { PlayedMatch } from './jobs.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const RECORD = v.object({ seed: count, ticks: count, ended: v.picklist(['finished', 'tick-limit', 'forfeit']) });
const ENTRY = v.variant('type', [
  v.object({ type: v.literal('run'), digests: v.record(v.string(), v.string()) }),
  // The record is only checked, since parsing it would change the order of its fields.
  v.object({
    type: v.literal('match'),
    number: count,
    record: v.custom<MatchRecord>((record) => v.is(RECORD, record)),
    failures: FAILURES,
    warnings: v.optional(v.record(v.string(), v.array(v.custom<Warning>((one) => typeof one === 'string')))),
  }),
]);
type Entry = v.InferOutput<typeof ENTRY>;

const digestOf = (value: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify(value ?? null))
    .digest('hex')
    .slice(0, 16);

/** Reads any number of journals of one run, and adds to the first. It remembers only where each match is. */
export class RunJournal {
  private readonly journals: Journal<Entry>[];
  /** By match: its journal, from 1, and its place in that. */
  private readonly owners: Uint16Array;
  private readonly places: Float64Array;

  /** `terms` has all that decides the matches, under the words by which an error names each. */
  constructor(paths: readonly string[], terms: Readonly<Record<string, unknown>>, total: number) {
    const digests = Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, digestOf(value)]));
    const missing = paths.find((path) => !existsSync(path));
    if (missing !== undefined && paths.length > 1) throw new Failure(`There is no journal ${missing} to merge.`);
    this.journals = paths.map((path) => new Journal(path, { version: 1, entry: ENTRY }));
    this.owners = new Uint16Array(total);
    this.places = new Float64Array(total);
    const [begun] = this.journals.map((_, index) => this.read(index, digests));
    if (!begun) this.journals[0].append([{ type: 'run', digests }]);
  }

  has(number: number): boolean {
    return this.owners[number] > 0;
  }

  get(number: number): PlayedMatch | undefined {
    const entry = this.journals[this.owners[number] - 1]?.entryAt(this.places[number]);
    return entry?.type === 'match' ? entry : undefined;
  }

  add(matches: readonly (readonly [number: number, match: PlayedMatch])[]): void {
    this.journals[0].append(matches.map(([number, match]) => ({ type: 'match', number, ...match })));
  }

  /** Returns whether it has a run's first line. */
  private read(index: number, digests: Readonly<Record<string, string>>): boolean {
    const journal = this.journals[index];
    let begun = false;
    journal.read((entry, place) => {
      if (entry.type === 'run') {
        // A journal can be held only to the terms that it has.
        const other = Object.keys(entry.digests).find((name) => entry.digests[name] !== digests[name]);
        if (other)
          throw new Failure(
            `${journal.path} is the journal of a run that differs in ${other}. Give the same arguments, or another file.`,
          );
        begun = true;
      } else if (!begun || entry.number >= this.owners.length) throw new Error('the match is not of this run');
      else if (!this.has(entry.number)) [this.owners[entry.number], this.places[entry.number]] = [index + 1, place];
    });
    return begun;
  }
}
