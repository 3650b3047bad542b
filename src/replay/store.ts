// The folder of a person's own replays. A file's name says when it was played and by which process, and ends with a
// number that counts up, since the clock may not. An empty `.keep` beside it marks it, and an empty `.open` holds it for
// as long as that process runs.
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, messageOf } from '../base/errors.ts';

/** Marked replays and those that scores name are never removed, so each kind has a limit of its own. */
const REPLAY_LIMITS = { recent: 50, bytes: 200_000_000, markedBytes: 100_000_000, referencedBytes: 100_000_000 };
const OURS =
  /^(?<date>\d{4}-\d\d-\d\d)T(?<hour>\d\d)(?<minute>\d\d)\d{5}Z-(?<game>[a-z\d-]+)-(?<pid>\d+)(?:\.(?<number>\d+))?\.replay$/;

export interface StoredReplay {
  name: string;
  path: string;
  game: string;
  played: Date;
  marked: boolean;
  /** Whether a running game has it in play, or on its end card. */
  held: boolean;
  bytes: number;
}

const numberOf = (name: string): number => Number(OURS.exec(name)?.groups?.number ?? 0);
const bytesOf = (replays: readonly StoredReplay[]): number => replays.reduce((total, { bytes }) => total + bytes, 0);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export class ReplayStore {
  private lastNumber = 0;

  constructor(
    private readonly folder: () => string,
    private readonly limits = REPLAY_LIMITS,
  ) {}

  nameFor(game: string): string {
    this.lastNumber = 1 + this.names().reduce((most, name) => Math.max(most, numberOf(name)), this.lastNumber);
    return `${new Date().toISOString().replace(/[:.]/g, '')}-${game}-${process.pid}.${this.lastNumber}.replay`;
  }

  append(name: string, line: string): void {
    this.attempt(() => {
      mkdirSync(this.folder(), { recursive: true });
      appendFileSync(join(this.folder(), name), line);
    });
  }

  /** Keeps one of this process's from being removed, until it is released. */
  hold(name: string): string {
    this.append(`${name}.open`, '');
    return name;
  }

  release(name: string): void {
    this.attempt(() => rmSync(join(this.folder(), `${name}.open`), { force: true }));
  }

  /** The newest first. */
  list(): StoredReplay[] {
    const names = this.names();
    const all = new Set(names);
    const newestFirst = names.sort((a, b) => numberOf(b) - numberOf(a) || (a < b ? 1 : -1));
    return newestFirst.flatMap((name) => {
      const { date, hour, minute, game, pid } = OURS.exec(name)?.groups ?? {};
      const path = join(this.folder(), name);
      const bytes = game && this.attempt(() => statSync(path, { throwIfNoEntry: false })?.size);
      if (!bytes) return [];
      const held = all.has(`${name}.open`) && isRunning(Number(pid));
      return {
        name,
        path,
        game,
        played: new Date(`${date}T${hour}:${minute}Z`),
        marked: all.has(`${name}.keep`),
        held,
        bytes,
      };
    });
  }

  /** Returns whether it is marked now, or nothing for a file from elsewhere, which is never removed anyway. */
  toggleMark(path: string): boolean | undefined {
    const all = this.list();
    const one = all.find((stored) => stored.name === basename(path));
    if (!one) return undefined;
    const { markedBytes } = this.limits;
    if (!one.marked && one.bytes + bytesOf(all.filter(({ marked }) => marked)) > markedBytes)
      throw new Failure(`Marked replays have their ${markedBytes / 1e6} MB. Unmark some first`);
    this.attempt(() => (one.marked ? rmSync(`${one.path}.keep`) : writeFileSync(`${one.path}.keep`, '')));
    return !one.marked;
  }

  /** Whether a score may name one more. */
  hasRoomBeside(referenced: ReadonlySet<string>): boolean {
    return bytesOf(this.list().filter(({ name }) => referenced.has(name))) < this.limits.referencedBytes;
  }

  /** Keeps all that is needed and the newest, and then the recent for as long as they fit. */
  tidy(findReferenced: () => ReadonlySet<string>): void {
    // A hold is released only once its score is saved, so reading in this order sees one or the other.
    const all = this.list();
    const referenced = findReferenced();
    const isNeeded = (one: StoredReplay, place: number): boolean =>
      one.marked || one.held || referenced.has(one.name) || place === 0;
    let bytes = bytesOf(all.filter(isNeeded));
    for (const [place, one] of all.entries()) {
      if (isNeeded(one, place)) continue;
      bytes += one.bytes;
      if ((place < this.limits.recent && bytes <= this.limits.bytes) || existsSync(`${one.path}.keep`)) continue;
      this.attempt(() => rmSync(one.path, { force: true }));
      this.release(one.name);
    }
  }

  private names(): string[] {
    return this.attempt(() => (existsSync(this.folder()) ? readdirSync(this.folder()) : []));
  }

  private attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(`Cannot keep replays: ${messageOf(error)}`);
    }
  }
}
