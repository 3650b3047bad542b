// The folder of a person's own replays. A file's name says when it was played, and an empty `.keep` beside it marks it.
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, messageOf } from '../engine/errors.ts';

const RECENT = 50;
const MAX_BYTES = 200_000_000;
const MAX_MARKED_BYTES = 100_000_000;
const OURS = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)\d{5}Z-([a-z\d-]+)-\d+\.replay$/;

export interface Shelved {
  name: string;
  path: string;
  game: string;
  played: Date;
  marked: boolean;
  bytes: number;
}

export class Shelf {
  private lastNamed = 0;

  constructor(private readonly folder: () => string) {}

  nameFor(game: string): string {
    // On a server, two matches can end in the same millisecond.
    this.lastNamed = Math.max(Date.now(), this.lastNamed + 1);
    return `${new Date(this.lastNamed).toISOString().replace(/[:.]/g, '')}-${game}-${process.pid}.replay`;
  }

  append(name: string, line: string): void {
    this.attempt(() => {
      mkdirSync(this.folder(), { recursive: true });
      appendFileSync(join(this.folder(), name), line);
    });
  }

  /** The newest first. */
  list(): Shelved[] {
    return this.attempt(() => {
      const names = existsSync(this.folder()) ? readdirSync(this.folder()) : [];
      const all = new Set(names);
      return names
        .toSorted()
        .toReversed()
        .flatMap((name) => {
          const [, date, hour, minute, game] = OURS.exec(name) ?? [];
          const path = join(this.folder(), name);
          const bytes = game && statSync(path, { throwIfNoEntry: false })?.size;
          return bytes
            ? {
                name,
                path,
                game,
                played: new Date(`${date}T${hour}:${minute}Z`),
                marked: all.has(`${name}.keep`),
                bytes,
              }
            : [];
        });
    });
  }

  /** Returns whether it is marked now, or nothing for a file from elsewhere, which is never removed anyway. */
  toggleMark(path: string): boolean | undefined {
    const all = this.list();
    const one = all.find((shelved) => shelved.name === basename(path));
    if (!one) return undefined;
    const marked = all.reduce((bytes, other) => bytes + (other.marked ? other.bytes : 0), one.bytes);
    if (!one.marked && marked > MAX_MARKED_BYTES)
      throw new Failure('Marked replays have their 100 MB. Unmark some first');
    this.attempt(() => (one.marked ? rmSync(`${one.path}.keep`) : writeFileSync(`${one.path}.keep`, '')));
    return !one.marked;
  }

  /** Keeps the marked, then those named in `prized`, then the recent, for as long as they fit. */
  tidy(prized: ReadonlySet<string>): void {
    const rank = (one: Shelved, place: number): number =>
      one.marked || place === 0 ? 0 : prized.has(one.name) ? 1 : place < RECENT ? 2 : 3;
    const ranked = this.list().map((one, place) => ({ ...one, rank: rank(one, place) }));
    let bytes = 0;
    for (const one of ranked.sort((a, b) => a.rank - b.rank)) {
      bytes += one.bytes;
      if (one.rank === 3 || (one.rank > 0 && bytes > MAX_BYTES)) this.attempt(() => rmSync(one.path, { force: true }));
    }
  }

  private attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(`Cannot keep replays: ${messageOf(error)}`);
    }
  }
}
