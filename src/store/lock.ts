// Lets one process at a time write to a file.
//
// The lock is the folder FILE.lock, and its holder is whoever has the only draft in it. Breaking a lock deletes that
// draft, and rewrite.ts saves by renaming it onto the file. So a holder whose lock was broken, rightly or not, cannot
// save. Lock libraries cannot promise that, because with them the lock and the save are separate steps.

import { lstatSync, mkdirSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DRAFT = 'arcade-draft-';
/** Tries are counted and not timed, so that a spell under Ctrl-Z uses up none. */
export const MAX_TRIES = 2000;
/** For a writer that blocks while it waits, and so cannot wait long. */
const BLOCKING = { staleMs: 2000, retryMs: 2 };

/** Undefined if it fails in one of these ways. */
function unless<T>(codes: string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** Deletes nothing that could be a user's own. */
function breakIfStale(lock: string, staleMs: number): void {
  // Listed before the age is taken, so that a newcomer's draft is never among them.
  const names = unless(['ENOENT', 'ENOTDIR'], () => readdirSync(lock)) ?? [];
  const stats = lstatSync(lock, { throwIfNoEntry: false });
  if (!stats || Math.abs(Date.now() - stats.mtimeMs) < staleMs) return;
  if (stats.isFile() && stats.size === 0) unless(['ENOENT', 'EISDIR', 'EPERM'], () => unlinkSync(lock));
  else if (stats.isDirectory() && names.every((name) => name.startsWith(DRAFT))) {
    for (const name of names) unless(['ENOENT'], () => unlinkSync(join(lock, name)));
    unless(['ENOENT', 'ENOTEMPTY', 'EEXIST'], () => rmdirSync(lock));
  } else throw new Error(`${lock} is in the way`);
}

/**
 * The path of an empty draft, or undefined while another process has the lock. A lock that is `staleMs` old is broken,
 * as its holder was killed or stopped. `path` is a `realPath`, so that all ways to a file share a lock.
 */
export function tryLock(path: string, staleMs: number): string | undefined {
  const lock = `${path}.lock`;
  const name = DRAFT + crypto.randomUUID();
  const draft = join(lock, name);
  let isHeld = false;
  try {
    mkdirSync(lock);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    breakIfStale(lock, staleMs);
    return undefined;
  }
  try {
    unless(['ENOENT'], () => writeFileSync(draft, '', { flag: 'wx' }));
    // If this process stalled after making the folder, the folder may be another's by now.
    isHeld = unless(['ENOENT'], () => readdirSync(lock))?.join() === name;
    return isHeld ? draft : undefined;
  } finally {
    if (!isHeld) unlock(draft);
  }
}

export function unlock(draft: string): void {
  try {
    unless(['ENOENT'], () => unlinkSync(draft));
    rmdirSync(dirname(draft));
  } catch {
    // The folder is another's, or it will go stale. Neither must hide how the work went.
  }
}

/** For appending to a journal. It blocks, because a result must be on disk before the frame that shows it. */
export function withLockSync<T>(path: string, work: () => T): T {
  let draft: string | undefined;
  try {
    for (let tries = 0; !draft && tries < MAX_TRIES; tries++) {
      if (tries > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BLOCKING.retryMs);
      draft = tryLock(path, BLOCKING.staleMs);
    }
  } catch {
    // A result is appended even where no lock can be made. Compacting checks by itself that no line came meanwhile.
  }
  try {
    return work();
  } finally {
    if (draft) unlock(draft);
  }
}
