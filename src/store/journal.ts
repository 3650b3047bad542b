import { appendFileSync, mkdirSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Failure, messageOf } from '../engine/errors.ts';
import { realPath } from './real-path.ts';
import { readTextFile } from './text-file.ts';

const linesOf = (entries: readonly unknown[]): string => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');

/** A file of JSON lines that only grows. What `append` has returned from outlives a kill -9. */
export class Journal<Entry> {
  /** The file as this process last saw it. */
  private stamp: string | undefined;
  /** What must come before the next line: a line end, or the removal of half a line. */
  private mend: (() => void) | undefined;

  constructor(
    readonly path: string,
    private readonly format: { version: number; entry: v.GenericSchema<unknown, Entry>; maxBytes: number },
  ) {}

  get bytes(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Whether someone else has written to it since it was read. */
  get isStale(): boolean {
    return this.stamp !== this.stampNow();
  }

  read(): Entry[] {
    return this.attempt('use', () => {
      const stamp = this.stampNow();
      const lines = (this.bytes > 0 ? readTextFile(this.path, this.format.maxBytes) : '').split('\n');
      const unended = lines.at(-1) as string;
      this.mend = unended ? () => appendFileSync(this.path, '\n') : undefined;
      const entries = lines.flatMap((line, index) => {
        if (line.trim() === '') return [];
        try {
          return this.parse(JSON.parse(line));
        } catch (error) {
          const isTorn = index === lines.length - 1 && error instanceof SyntaxError;
          if (!isTorn) throw new Error(`on line ${index + 1}, ${messageOf(error)}. It is kept as it is`);
          // A full disk or a power cut stopped this line halfway.
          this.mend = () => truncateSync(this.path, this.bytes - Buffer.byteLength(unended));
          return [];
        }
      });
      this.stamp = stamp;
      return entries;
    });
  }

  append(entry: Entry): void {
    this.attempt('save', () => {
      mkdirSync(dirname(this.path), { recursive: true });
      this.mend?.();
      this.mend = this.stamp = undefined;
      appendFileSync(this.path, linesOf(this.bytes > 0 ? [entry] : [{ version: this.format.version }, entry]));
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

  private parse(json: { version?: unknown } | null): Entry[] {
    const { version, entry } = this.format;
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
      throw new Failure(`Cannot ${verb} ${this.path}: ${messageOf(error)}.`);
    }
  }
}
