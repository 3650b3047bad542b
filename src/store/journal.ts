import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Failure, messageOf } from '../base/errors.ts';
import { withLockSync } from './lock.ts';
import { realPath } from './real-path.ts';

const MAX_LINE_BYTES = 1_000_000;
const [NUL, LINE_END] = [0, 10];

/** How far a file has been read: up to `place`, where line `number` starts, just after the bytes `last`. */
interface ReadPosition {
  place: number;
  number: number;
  last: Buffer;
}

const START: ReadPosition = { place: 0, number: 1, last: Buffer.alloc(0) };

const linesOf = (entries: readonly unknown[]): string => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

const identityOf = (stats: Stats | undefined): { inode?: number; stamp: string } => ({
  inode: stats?.ino,
  stamp: `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`,
});

/** A file of JSON lines that only grows. What `append` has returned from outlives a kill -9. */
export class Journal<Entry> {
  /** The file as this process last read it. */
  private seen: (ReadPosition & { inode?: number; stamp: string }) | undefined;
  /** That file's descriptor, for `readNew`. While it is open, no file that replaces it can get the same inode. */
  private held: number | undefined;
  /** What must come before the next line: a line end, or the removal of a torn line. */
  private mend: (() => void) | undefined;
  /** The part of the file that was read last. */
  private window: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };

  constructor(
    readonly path: string,
    private readonly format: { version: number; entry: v.GenericSchema<unknown, Entry> },
  ) {}

  get bytes(): number {
    return this.stats?.size ?? 0;
  }

  private get stats(): Stats | undefined {
    return statSync(this.path, { throwIfNoEntry: false });
  }

  /** Goes through all its entries, with only a little of the file in memory. `place` is for `entryAt`. */
  read(take: (entry: Entry, place: number) => void): void {
    this.attempt('use', () => this.readFrom(START, take));
  }

  /** Goes through the entries that are new. If the file has done more than grow, that is all of them, after `forget`. */
  readNew(take: (entry: Entry) => void, forget: () => void): void {
    this.attempt('use', () => {
      const { seen } = this;
      const { inode, stamp } = identityOf(this.stats);
      if (seen?.stamp === stamp) return;
      const hasGrown =
        seen?.last.at(-1) === LINE_END &&
        seen.inode === inode &&
        this.bytes > seen.place &&
        this.bytesAt(seen.place - seen.last.length, seen.last.length).equals(seen.last);
      if (!hasGrown) {
        forget();
        this.hold();
      }
      this.readFrom(hasGrown ? seen : START, take);
    });
  }

  /** For a journal that several processes write to. */
  locked<T>(work: () => T): T {
    return this.attempt('save', () => {
      const target = realPath(this.path);
      mkdirSync(dirname(target), { recursive: true });
      return withLockSync(target, work);
    });
  }

  entryAt(place: number): Entry {
    return this.attempt('use', () => this.parse(this.lineAt(place))[0]);
  }

  /** If it throws, none of the entries is in the file. */
  append(entries: readonly Entry[]): void {
    this.attempt('save', () => {
      mkdirSync(dirname(this.path), { recursive: true });
      this.mend?.();
      this.mend = undefined;
      const { bytes } = this;
      try {
        appendFileSync(this.path, linesOf(bytes > 0 ? entries : [{ version: this.format.version }, ...entries]));
      } catch (error) {
        if (this.bytes > bytes) truncateSync(this.path, bytes);
        throw error;
      }
    });
  }

  /** Starts again with fewer entries that say the same as those that were read. */
  replace(entries: readonly Entry[]): void {
    this.attempt('compact', () => {
      const target = realPath(this.path);
      const lines = [{ version: this.format.version }, ...entries];
      const draft = `${target}.new`;
      try {
        writeFileSync(draft, linesOf(lines), { flush: true });
        if (identityOf(this.stats).stamp !== this.seen?.stamp)
          throw new Error('another program has just written to it');
        renameSync(draft, target);
      } finally {
        rmSync(draft, { force: true });
      }
      const last = Buffer.from(linesOf(lines.slice(-1)));
      this.hold();
      this.seen = { ...identityOf(this.stats), place: this.bytes, number: lines.length + 1, last };
    });
  }

  /** Windows gives no inode out twice, and cannot replace a file that is open. */
  private hold(): void {
    if (this.held !== undefined) closeSync(this.held);
    this.held = this.seen = undefined;
    if (process.platform !== 'win32' && existsSync(this.path)) this.held = openSync(this.path, 'r');
  }

  private readFrom({ place, number, last }: ReadPosition, take: (entry: Entry, place: number) => void): void {
    const stats = this.held === undefined ? this.stats : fstatSync(this.held);
    const size = stats?.size ?? 0;
    this.window = { start: 0, bytes: Buffer.alloc(0) };
    this.mend = this.seen = undefined;
    for (let isLast = false; place < size && !isLast; number++) {
      const line = this.lineAt(place);
      const [start, end] = [place, place + line.length];
      isLast = line.at(-1) !== LINE_END;
      try {
        if (isLast && !this.isLostFrom(end, size)) throw new Error('it has NUL bytes');
        for (const entry of this.parse(line)) take(entry, start);
        if (line.length > 0) [place, last] = [end, line];
      } catch (error) {
        // A full disk or a power cut can stop a line halfway.
        const isTorn = isLast && error instanceof SyntaxError && /^\{"(type|version)|^\{"?\w*$/.test(`${line}`);
        if (error instanceof Failure) throw error;
        if (!isTorn)
          throw new Error(
            `on line ${number}, ${error instanceof SyntaxError ? 'it is not JSON' : messageOf(error)}. It is kept as it is`,
          );
      }
      if (isLast)
        this.mend = () => {
          if (place < size) truncateSync(this.path, place);
          if (place > start) appendFileSync(this.path, '\n');
        };
    }
    this.seen = { ...identityOf(stats), place, number, last };
  }

  /** After a power cut, what had not reached the disk reads as NUL bytes. The end of one line may have reached it. */
  private isLostFrom(place: number, size: number): boolean {
    let rest = '';
    for (let at = place; at < size && rest.length <= MAX_LINE_BYTES; at += MAX_LINE_BYTES)
      rest += this.bytesAt(at, MAX_LINE_BYTES).toString('latin1').replace(/\0+/g, '');
    if (rest.length > MAX_LINE_BYTES) return false;
    return rest.trim() === '' || (place > 0 && /^(?!\{"type").*\}\s*$/.test(rest));
  }

  /** With its line end, if it has one. It stops before a NUL byte, which no JSON has. */
  private lineAt(place: number): Buffer {
    const lineIn = (bytes: Buffer): Buffer => {
      const line = bytes.subarray(0, bytes.indexOf(LINE_END) + 1 || bytes.length);
      return line.includes(NUL) ? line.subarray(0, line.indexOf(NUL)) : line;
    };
    const { start, bytes } = this.window;
    const known = place >= start && lineIn(bytes.subarray(place - start));
    if (known && known.at(-1) === LINE_END) return known;
    for (let size = 16_384; ; size *= 8) {
      this.window = { start: place, bytes: this.bytesAt(place, size) };
      const line = lineIn(this.window.bytes);
      if (line.length < size || line.at(-1) === LINE_END) return line;
      if (size > MAX_LINE_BYTES) throw new Error('it has a line of more than 1 MB');
    }
  }

  private bytesAt(place: number, most: number): Buffer {
    const file = this.held ?? openSync(this.path, 'r');
    try {
      const room = Buffer.allocUnsafe(most);
      return room.subarray(0, readSync(file, room, 0, most, place));
    } finally {
      if (file !== this.held) closeSync(file);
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

  private attempt<T>(verb: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(`Cannot ${verb} ${this.path}: ${messageOf(error)}.`);
    }
  }
}
