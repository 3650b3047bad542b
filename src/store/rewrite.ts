// Replaces a file whole, one writer at a time: it fills the lock's draft (lock.ts), and renames that onto the file.

import { type FileHandle, open, rename, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, messageOf } from '../base/errors.ts';
import { MAX_TRIES, tryLock, unlock } from './lock.ts';
import { realPath } from './real-path.ts';

/** No save holds its lock this long. */
const STALE_MS = 5000;

/** The new content. It is asked for under the lock, and again if that is lost. */
type Compose = () => string | Uint8Array | Promise<Uint8Array>;

const ifThere = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

async function fill(draft: FileHandle, content: string | Uint8Array, path: string): Promise<void> {
  const old = await ifThere(stat(path));
  if (old) {
    // Only root may give a file away, and some disks have no owners or modes.
    await draft.chown(old.uid, old.gid).catch(() => {});
    await draft.chmod(old.mode).catch(() => {});
  }
  await draft.writeFile(content);
  await draft.sync();
  await draft.close();
}

/** False if the lock was broken meanwhile. */
async function saveThrough(draftPath: string, path: string, compose: Compose): Promise<boolean> {
  let draft: FileHandle | undefined;
  try {
    // This must not create the draft again, which would undo the breaking of its lock.
    draft = await ifThere(open(draftPath, 'r+'));
    if (!draft) return false;
    await fill(draft, await compose(), path);
    return (await ifThere(rename(draftPath, path).then(() => true))) ?? false;
  } finally {
    await draft?.close().catch(() => {});
    unlock(draftPath);
  }
}

/** `path` is a `realPath`, so that links stay links. It waits for the lock for about a minute. */
export async function rewrite(path: string, compose: Compose): Promise<void> {
  if ((await ifThere(stat(path)))?.isFile() === false) throw new Error('it is not a file');
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const draft = tryLock(path, STALE_MS);
    if (draft && (await saveThrough(draft, path, compose))) return;
    await sleep(10 + 40 * Math.random());
  }
  throw new Error(`other programs keep holding ${path}.lock`);
}

/** For a file that the user has named. */
export async function saveText(path: string, text: string | Compose): Promise<void> {
  try {
    await rewrite(realPath(path), typeof text === 'string' ? () => text : text);
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
