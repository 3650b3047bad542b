// All that is stored is in a versioned file of one of two kinds. A JsonFile is read whole, checked against a schema,
// and replaced whole under a lock (lock.ts): settings, scores and the daily are such files. A journal (journal.ts)
// only grows, line by line: the ladder is one. home.ts says where they live.

import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Failure, messageOf, orElse, orFail } from '../base/errors.ts';
import { TimeSlicer } from '../base/time-slicer.ts';
import { type Comments, commentsOf, follow, jsonPieces } from './json-comments.ts';
import { describeFault } from './json-fault.ts';
import { editJson, lineOf, parseJson } from './json-text.ts';
import { realPath } from './real-path.ts';
import { readTextFile } from './text-file.ts';

export interface JsonFormat<T> {
  version: number;
  /** Of all but the version. It must accept `{}`, which stands for a file that is not there yet. */
  schema: v.GenericSchema<unknown, T>;
  maxBytes: number;
  /** Whether a save keeps a person's layout. Their comments are kept either way. */
  editsInPlace?: boolean;
}

/** What a match or a screen may do with a file. */
export type StoredValue<T extends object> = Pick<JsonFile<T>, 'read' | 'readSaved' | 'update'>;

/** A path, or a way to find one that may throw a Failure. */
export type Place = string | (() => string);

interface Content<T> {
  value: T;
  /** Empty unless it is edited in place. */
  text: string;
  /** Unset if it is edited in place, or has none. */
  comments?: Comments;
}

/** What a file held, and what was made of that. */
interface Known<T> {
  /** Unset if there was no file that could be read. */
  bytes: Buffer | undefined;
  content: Content<T> | Failure;
  /** While the file's stamp is this, reading it again would show nothing new. */
  stamp?: string;
}

interface Update<T> {
  change(value: T): unknown;
  resolve(outcome: never): void;
  reject(error: unknown): void;
}

/** A save that took some work is followed by a rest, this many times as long, in which updates gather. */
const REST = 10;

/**
 * Versioned, validated JSON on disk, served from memory for as long as no other process changes it. A file that cannot
 * be understood is never written over.
 */
export class JsonFile<T extends object> {
  private writing: Promise<unknown> = Promise.resolve();
  private known: Known<T> | undefined;
  /** The updates that the next save will make. */
  private batch: Update<T>[] | undefined;
  /** Set while memory is ahead of the disk. */
  private saving = false;
  private restsUntil = 0;

  constructor(
    private readonly place: Place,
    private readonly format: JsonFormat<T>,
  ) {}

  get path(): string {
    return typeof this.place === 'string' ? this.place : this.place();
  }

  /** Settles when every update so far has. */
  get idle(): Promise<unknown> {
    return this.writing;
  }

  /** All readers share the value, and updates change it. Only they may. */
  read(): T {
    if (!this.saving) {
      const stamp = this.stamp();
      if (!stamp || stamp !== this.known?.stamp) this.known = { ...this.learn(this.bytesNow()), stamp };
    }
    return this.content().value;
  }

  /** Without the save that is under way, which may yet fail. For deciding on what cannot be undone. */
  readSaved(): T {
    return new JsonFile(this.place, this.format).read();
  }

  /** Throws if it is plain already that no update can succeed. */
  checkWritable(): void {
    const { path } = this;
    orFail(`Nothing is saved to ${path}`, () => {
      let folder = dirname(realPath(path));
      while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
      accessSync(folder, constants.W_OK);
    });
  }

  /**
   * Reads, changes and atomically writes the file under a lock, so that no other process's change is lost.
   * Updates that wait are saved together. If the lock is lost meanwhile, or another of them fails, `change` is called
   * again on what the file then holds.
   */
  update<Outcome>(change: (value: T) => Outcome): Promise<Outcome> {
    if (!this.batch) {
      const batch: Update<T>[] = [];
      this.batch = batch;
      this.writing = this.writing.then(async () => {
        const rest = this.restsUntil - performance.now();
        if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
        this.batch = undefined;
        await this.save(batch);
      });
    }
    return new Promise((resolve, reject) => this.batch?.push({ change, resolve, reject }));
  }

  private async save(batch: readonly Update<T>[]): Promise<void> {
    let outcomes: unknown[] = [];
    let changing = false;
    try {
      const [{ rewrite }, { readFile }] = await Promise.all([import('./rewrite.ts'), import('node:fs/promises')]);
      const target = realPath(this.path);
      mkdirSync(dirname(target), { recursive: true });
      await rewrite(target, async () => {
        this.dropUnsaved();
        // A stamp can miss an edit that comes within a tick of the disk's clock, and the bytes cannot.
        this.known = this.learn(this.stamp() ? await readFile(target).catch(() => undefined) : undefined);
        const content = this.content();
        const slicer = new TimeSlicer();
        this.saving = changing = true;
        outcomes = [];
        for (const { change } of batch) {
          outcomes.push(change(content.value));
          await slicer.yieldIfDue();
        }
        const bytes = await this.bytesFor(content, slicer);
        changing = false;
        this.known = { bytes, content: { ...content, text: this.format.editsInPlace ? bytes.toString() : '' } };
        this.restsUntil = performance.now() + Math.min(1000, REST * slicer.ms);
        return bytes;
      });
      this.saving = false;
      for (const [at, { resolve }] of batch.entries()) resolve(outcomes[at] as never);
    } catch (error) {
      this.dropUnsaved();
      // One update's fault must not cost the others theirs.
      if (changing && batch.length > 1) for (const update of batch) await this.save([update]);
      else for (const { reject } of batch) reject(this.cannotSave(error));
    }
  }

  private cannotSave(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure(`Cannot save ${this.path}: ${messageOf(error)}`);
  }

  private dropUnsaved(): void {
    if (this.saving) this.known = undefined;
    this.saving = false;
  }

  private async bytesFor({ value, text: old, comments }: Content<T>, slicer: TimeSlicer): Promise<Buffer> {
    const { version, maxBytes, editsInPlace } = this.format;
    const whole = { version, ...value };
    if (comments) follow(comments, whole);
    // Indentation gives way before any content does.
    const layouts =
      editsInPlace && old.trim() !== ''
        ? [[editJson(old, this.validate(old).value, value)]]
        : [2, 0].map((indent) => jsonPieces(whole, indent, comments));
    for (const pieces of layouts) {
      const parts: Buffer[] = [];
      let size = 0;
      for (const piece of pieces) {
        const part = Buffer.from(piece);
        parts.push(part);
        size += part.length;
        if (size > maxBytes) break;
        await slicer.yieldIfDue();
      }
      if (size <= maxBytes) return Buffer.concat(parts);
    }
    throw new Error(`it would be larger than ${maxBytes / 1000} kB`);
  }

  /** Undefined for all but a file of a size that may be read. */
  private stamp(): string | undefined {
    const { path } = this;
    const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (!stats?.isFile() || stats.size > this.format.maxBytes) return undefined;
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  }

  private bytesNow(): Buffer | undefined {
    // `learn` will say why.
    return orElse(() => (this.stamp() ? readFileSync(this.path) : undefined), undefined);
  }

  /** Parses the file only if these are not the bytes that it is known to have. */
  private learn(bytes: Buffer | undefined): Known<T> {
    const { path, known, format } = this;
    if (bytes && known?.bytes?.equals(bytes)) return known;
    try {
      const text = existsSync(path) ? readTextFile(path, format.maxBytes) : '';
      return { bytes, content: this.validate(text) };
    } catch (error) {
      const fault = messageOf(error).replace(/\s+/g, ' ');
      const message = `Cannot use ${path}: ${fault}${/[.?]$/.test(fault) ? '' : '.'} It is kept as it is.`;
      return { bytes, content: new Failure(message) };
    }
  }

  private content(): Content<T> {
    const { content } = this.known as Known<T>;
    if (content instanceof Failure) throw content;
    return content;
  }

  private validate(text: string): Content<T> {
    const { version: known, schema, editsInPlace } = this.format;
    const { json, lenient } = parseJson(text);
    if (typeof json !== 'object' || json === null || Array.isArray(json)) throw new Error('it is not a JSON object');
    const { version = known, ...content } = json as { version?: unknown };
    if (typeof version === 'number' && version > known) throw new Error(`a newer arcade wrote it (format ${version})`);
    if (version !== known) throw new Error(`on line ${lineOf(text, ['version'])}, "version" should be ${known}`);
    const parsed = v.safeParse(schema, content, { abortPipeEarly: true });
    if (!parsed.success) throw new Error(describeFault(parsed.issues, schema, text));
    const value = parsed.output;
    if (editsInPlace) return { value, text };
    return { value, text: '', comments: lenient && commentsOf(text, lenient.tree, value) };
  }
}

/** Settles when every update so far is on disk, and whoever asked for one has heard what came of it. */
export async function allSaved(files: readonly { idle: Promise<unknown> }[]): Promise<void> {
  await Promise.all(files.map(({ idle }) => idle));
  await new Promise((resolve) => setImmediate(resolve));
}
