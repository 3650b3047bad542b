import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { Failure, messageOf } from '../engine/errors.ts';
import { readTextFile } from './text-file.ts';

export interface Format<T> {
  version: number;
  /** Of all but the version. It must accept `{}`, which stands for a file that is not there yet. */
  schema: v.GenericSchema<unknown, T>;
  maxBytes: number;
}

/** A lock this old was left by a process that was killed. */
const STALE_LOCK_MS = 5000;

function describe(issue: v.BaseIssue<unknown>): string {
  const field = `"${v.getDotPath(issue)}"`;
  if (issue.expected === 'never') return `${field} is not a known field`;
  if (issue.received === 'undefined') return `${field} is missing`;
  if (issue.type.includes('check')) return `${field} ${issue.message}`;
  return `${field} should be ${issue.expected ?? issue.type.replace('_', ' ')}, not ${issue.received.slice(0, 40)}`;
}

/** Versioned, validated JSON on disk. A file that cannot be understood is never written over. */
export class JsonFile<T extends object> {
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly format: Format<T>,
  ) {}

  /** Settles when every update so far has. */
  get idle(): Promise<unknown> {
    return this.writing;
  }

  read(): T {
    try {
      return this.validate(this.parse());
    } catch (error) {
      throw new Failure(`Cannot use ${this.path}: ${messageOf(error).replace(/\s+/g, ' ')}. It is kept as it is.`);
    }
  }

  /** Reads, changes and atomically writes the file under a lock, so that no other process's change is lost. */
  update<Outcome>(change: (value: T) => Outcome): Promise<Outcome> {
    const outcome = this.writing.then(() => this.updateNow(change));
    this.writing = outcome.catch(() => {});
    return outcome;
  }

  private async updateNow<Outcome>(change: (value: T) => Outcome): Promise<Outcome> {
    const { default: lockfile } = await import('proper-lockfile');
    const { default: writeAtomically } = await import('write-file-atomic');
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      const release = await this.lock(lockfile.lock);
      try {
        const value = this.read();
        const outcome = change(value);
        const text = `${JSON.stringify({ version: this.format.version, ...value }, null, 2)}\n`;
        if (Buffer.byteLength(text) > this.format.maxBytes) throw new Error('it is full');
        await writeAtomically(this.path, text);
        return outcome;
      } finally {
        await release();
      }
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(`Cannot save ${this.path}: ${messageOf(error)}`);
    }
  }

  /** Waits only for another holder: the library's own retries would also wait out a read-only disk. */
  private async lock(lock: typeof import('proper-lockfile').lock): Promise<() => Promise<void>> {
    const deadline = Date.now() + 4 * STALE_LOCK_MS;
    for (;;) {
      try {
        return await lock(this.path, { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {} });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || Date.now() > deadline) throw error;
        await new Promise((resolve) => setTimeout(resolve, 10 + 40 * Math.random()));
      }
    }
  }

  private parse(): unknown {
    const text = existsSync(this.path) ? readTextFile(this.path, this.format.maxBytes) : '';
    try {
      return JSON.parse(text.trim() || '{}');
    } catch (error) {
      throw new Error(`it is not JSON (${messageOf(error)})`);
    }
  }

  private validate(json: unknown): T {
    if (typeof json !== 'object' || json === null || Array.isArray(json)) throw new Error('it is not a JSON object');
    const { version = this.format.version, ...content } = json as { version?: unknown };
    if (typeof version === 'number' && version > this.format.version) {
      throw new Error(`a newer arcade wrote it (format ${version})`);
    }
    if (version !== this.format.version) throw new Error(`"version" should be ${this.format.version}`);
    const parsed = v.safeParse(this.format.schema, content, { abortEarly: true });
    if (!parsed.success) throw new Error(describe(parsed.issues[0]));
    return parsed.output;
  }
}
