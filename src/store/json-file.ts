import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Failure, messageOf } from '../engine/errors.ts';
import { describeFault } from './json-fault.ts';
import { editJson, lineOf, parseJson } from './json-text.ts';
import { realPath } from './real-path.ts';
import { readTextFile } from './text-file.ts';

export interface Format<T> {
  version: number;
  /** Of all but the version. It must accept `{}`, which stands for a file that is not there yet. */
  schema: v.GenericSchema<unknown, T>;
  maxBytes: number;
  /** Whether a save keeps a person's comments and layout. */
  editsInPlace?: boolean;
}

/** A path, or a way to find one that may throw a Failure. */
export type Place = string | (() => string);

/** Versioned, validated JSON on disk. A file that cannot be understood is never written over. */
export class JsonFile<T extends object> {
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly place: Place,
    private readonly format: Format<T>,
  ) {}

  get path(): string {
    return typeof this.place === 'string' ? this.place : this.place();
  }

  /** Settles when every update so far has. */
  get idle(): Promise<unknown> {
    return this.writing;
  }

  read(): T {
    return this.load().value;
  }

  /** Throws if it is plain already that no update can succeed. */
  checkWritable(): void {
    const { path } = this;
    try {
      let folder = dirname(realPath(path));
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      accessSync(folder, constants.W_OK);
    } catch (error) {
      throw new Failure(`Nothing is saved to ${path}: ${messageOf(error)}`);
    }
  }

  /**
   * Reads, changes and atomically writes the file under a lock, so that no other process's change is lost.
   * If the lock is lost meanwhile, `change` is called again on what the file then holds.
   */
  update<Outcome>(change: (value: T) => Outcome): Promise<Outcome> {
    const outcome = this.writing.then(() => this.updateNow(change));
    this.writing = outcome.catch(() => {});
    return outcome;
  }

  private async updateNow<Outcome>(change: (value: T) => Outcome): Promise<Outcome> {
    const { rewrite } = await import('./rewrite.ts');
    let outcome: Outcome | undefined;
    try {
      const target = realPath(this.path);
      mkdirSync(dirname(target), { recursive: true });
      await rewrite(target, () => {
        const { text, value } = this.load();
        outcome = change(value);
        return this.textFor(value, text);
      });
      return outcome as Outcome;
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(`Cannot save ${this.path}: ${messageOf(error)}`);
    }
  }

  private textFor(value: T, old: string): string {
    const { version, maxBytes, editsInPlace } = this.format;
    const fits = (text: string): boolean => Buffer.byteLength(text) <= maxBytes;
    const anew = (indent: number): string => `${JSON.stringify({ version, ...value }, null, indent)}\n`;
    const edits = editsInPlace && old.trim() !== '';
    let text = edits ? editJson(old, this.validate(old), value) : anew(2);
    // Indentation gives way before any content does.
    if (!edits && !fits(text)) text = anew(0);
    if (!fits(text)) throw new Error(`it would be larger than ${maxBytes / 1000} kB`);
    return text;
  }

  private load(): { text: string; value: T } {
    const { path } = this;
    try {
      const text = existsSync(path) ? readTextFile(path, this.format.maxBytes) : '';
      return { text, value: this.validate(text) };
    } catch (error) {
      const fault = messageOf(error).replace(/\s+/g, ' ');
      throw new Failure(`Cannot use ${path}: ${fault}${/[.?]$/.test(fault) ? '' : '.'} It is kept as it is.`);
    }
  }

  private validate(text: string): T {
    const { version: known, schema } = this.format;
    const json = parseJson(text);
    if (typeof json !== 'object' || json === null || Array.isArray(json)) throw new Error('it is not a JSON object');
    const { version = known, ...content } = json as { version?: unknown };
    if (typeof version === 'number' && version > known) throw new Error(`a newer arcade wrote it (format ${version})`);
    if (version !== known) throw new Error(`on line ${lineOf(text, ['version'])}, "version" should be ${known}`);
    const parsed = v.safeParse(schema, content, { abortPipeEarly: true });
    if (!parsed.success) throw new Error(describeFault(parsed.issues, schema, text));
    return parsed.output;
  }
}

/** Settles when every update so far is on disk, and whoever asked for one has heard what came of it. */
export async function allSaved(files: readonly { idle: Promise<unknown> }[]): Promise<void> {
  await Promise.all(files.map(({ idle }) => idle));
  await new Promise((resolve) => setImmediate(resolve));
}
