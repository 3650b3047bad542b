import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { realPath } from './real-path.ts';

/** Whoever holds a lock for this long was killed or stopped. */
const PATIENCE_MS = 2000;
const RETRY_MS = 2;

/** False while another process has it. Where no lock can be made, no new file can either, and appending is safe. */
function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EEXIST';
  }
}

function unlock(lock: string): void {
  try {
    rmdirSync(lock);
  } catch {
    // A lock that stays only makes the next writer wait, and must not hide how the work went.
  }
}

/**
 * Lets one process at a time write to a journal, so that none replaces it over another's new line. It blocks, unlike
 * the lock of rewrite.ts, because a result must be on disk before the frame that shows it.
 */
export function withJournalLock<T>(path: string, work: () => T): T {
  const lock = `${realPath(path)}.lock`;
  mkdirSync(dirname(lock), { recursive: true });
  const deadline = performance.now() + PATIENCE_MS;
  while (!tryLock(lock) && performance.now() < deadline)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  try {
    return work();
  } finally {
    unlock(lock);
  }
}
