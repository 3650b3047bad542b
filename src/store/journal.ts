import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Failure, messageOf } from '../engine/errors.ts';
import { realPath } from './real-path.ts';

const MAX_LINE_BYTES = 1_000_000;

const linesOf = (entries: readonly unknown[]): string => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

/** A file of JSON lines that only grows. What `append` has returned from outlives a kill -9. */
export class Journal<Entry> {
  /** The file as this process last saw it. */
  private stamp: string | undefined;
  /** What must come before the next line: a line end, or the removal of half a line. */
  private mend: (() => void) | undefined;
  /** The part of the file that was read last. */
  private window = { start: 0, bytes: Buffer.alloc(0) };

  constructor(
    readonly path: string,
    private readonly format: { version: number; entry: v.GenericSchema<unknown, Entry> },
  ) {}

  get bytes(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Whether someone else has written to it since it was read. */
  get isStale(): boolean {
    return this.stamp !== this.stampNow();
  }

  /** Goes through all its entries, with only a little of the file in memory. `place` is for `entryAt`. */
  read(take: (entry: Entry, place: number) => void): void {
    this.attempt('use', () => {
      const [stamp, size] = [this.stampNow(), this.bytes];
      this.window = { start: 0, bytes: Buffer.alloc(0) };
      this.mend = undefined;
      for (let place = 0, number = 1; place < size; number++) {
        const line = this.lineAt(place);
        const start = place;
        const unended = line.at(-1) !== 10;
        if (unended) this.mend = () => appendFileSync(this.path, '\n');
        place += line.length;
        try {
          for (const entry of this.parse(line)) take(entry, start);
        } catch (error) {
          // A full disk or a power cut can stop a line halfway.
          const isTorn =
            unended && place >= size && error instanceof SyntaxError && /^\{"(type|version)|^\{"?\w*$/.test(`${line}`);
          if (isTorn) this.mend = () => truncateSync(this.path, start);
          else if (error instanceof Failure) throw error;
          else
            throw new Error(
              `on line ${number}, ${error instanceof SyntaxError ? 'it is not JSON' : messageOf(error)}. It is kept as it is`,
            );
        }
      }
      this.stamp = stamp;
    });
  }

  entryAt(place: number): Entry {
    return this.attempt('use', () => this.parse(this.lineAt(place))[0]);
  }

  append(entries: readonly Entry[]): void {
    this.attempt('save', () => {
      mkdirSync(dirname(this.path), { recursive: true });
      this.mend?.();
      this.mend = this.stamp = undefined;
      appendFileSync(this.path, linesOf(this.bytes > 0 ? entries : [{ version: this.format.version }, ...entries]));
      this.stamp = this.stampNow();
    });
  }

  /** Starts again with fewer entries that say the same. */
  replace(entries: readonly Entry[]): void {
    this.attempt('save', () => {
      const target = realPath(this.path);
      writeFileSync(`${target}.new`, linesOf([{ version: this.format.version }, ...entries]), { flush: true });
      renameSync(`${target}.new`, target);
      this.stamp = this.stampNow();
    });
  }

  /** With its line end, if it has one. */
  private lineAt(place: number): Buffer {
    const { start, bytes } = this.window;
    const end = place >= start ? bytes.indexOf(10, place - start) : -1;
    if (end >= 0) return bytes.subarray(place - start, end + 1);
    const file = openSync(this.path, 'r');
    try {
      for (let size = 16_384; ; size *= 8) {
        const room = Buffer.allocUnsafe(size);
        const read = room.subarray(0, readSync(file, room, 0, size, place));
        this.window = { start: place, bytes: read };
        if (read.includes(10) || read.length < size) return read.subarray(0, read.indexOf(10) + 1 || read.length);
        if (size > MAX_LINE_BYTES) throw new Error('it has a line of more than 1 MB');
      }
    } finally {
      closeSync(file);
    }
  }

  private parse(line: Buffer): Entry[] {
    const { version, entry } = this.format;
    const text = line.toString().trim();
    const json = text ? JSON.parse(text) : { version };
    if (json?.version === version && Object.keys(json).length > 1) throw new Error('it is no journal');
    if (json?.version === version) return [];
    if (json?.version !== undefined) throw new Error(`a newer arcade wrote it (format ${Number(json.version)})`);
    const parsed = v.safeParse(entry, json, { abortEarly: true });
    if (!parsed.success) throw new Error(`"${v.getDotPath(parsed.issues[0]) ?? 'type'}" is wrong`);
    return [parsed.output];
  }

  private stampNow(): string {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }

  private attempt<T>(verb: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(`Cannot ${verb} ${this.path}: ${messageOf(error)}.`);
    }
  }
}
