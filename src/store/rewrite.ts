// Replaces a file whole, one writer at a time.
//
// The lock is the folder FILE.lock, and its holder is whoever has the only draft in it. Saving renames that draft onto
// the file, and breaking a lock deletes it. So a holder whose lock was broken, rightly or not, cannot save, and starts
// again. Lock libraries cannot promise that, because with them the lock and the save are separate steps.

import { randomUUID } from 'node:crypto';
import { type FileHandle, lstat, mkdir, open, readdir, rename, rmdir, stat, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, messageOf } from '../base/errors.ts';
import { realPath } from './real-path.ts';

/** The holder of a lock this old was killed or stopped. */
const STALE_MS = 5000;
/** About a minute. They are counted and not timed, so that a spell under Ctrl-Z uses up none. */
const MAX_TRIES = 2000;
const DRAFT = 'arcade-draft-';

/** The new content. It is asked for under the lock, and again if that is lost. */
type Compose = () => string | Promise<Uint8Array>;

/** Undefined if it fails in one of these ways. */
function unless<T>(codes: string[], work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => (codes.includes(error.code) ? undefined : Promise.reject(error)));
}

const ifThere = <T>(work: Promise<T>): Promise<T | undefined> => unless(['ENOENT'], work);

/** Deletes nothing that could be a user's own. */
async function breakIfStale(lock: string): Promise<void> {
  // Listed before the age is taken, so that a newcomer's draft is never among them.
  const names = (await unless(['ENOENT', 'ENOTDIR'], readdir(lock))) ?? [];
  const stats = await ifThere(lstat(lock));
  if (!stats || Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return;
  if (stats.isFile() && stats.size === 0) return unless(['ENOENT', 'EISDIR', 'EPERM'], unlink(lock));
  if (!stats.isDirectory() || names.some((name) => !name.startsWith(DRAFT))) throw new Error(`${lock} is in the way`);
  for (const name of names) await ifThere(unlink(join(lock, name)));
  await unless(['ENOENT', 'ENOTEMPTY', 'EEXIST'], rmdir(lock));
}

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

/** False if the lock turns out to be someone else's. */
async function saveUnder(lock: string, path: string, compose: Compose): Promise<boolean> {
  const name = DRAFT + randomUUID();
  const draftPath = join(lock, name);
  let draft: FileHandle | undefined;
  try {
    draft = await ifThere(open(draftPath, 'wx'));
    if (!draft || (await ifThere(readdir(lock)))?.join() !== name) return false;
    await fill(draft, await compose(), path);
    return (await ifThere(rename(draftPath, path).then(() => true))) ?? false;
  } finally {
    // What cannot be tidied now goes stale, and must not hide how the save went.
    await draft?.close().catch(() => {});
    await unlink(draftPath).catch(() => {});
    await rmdir(lock).catch(() => {});
  }
}

/** `path` is a `realPath`, so that links stay links and all ways to a file share a lock. */
export async function rewrite(path: string, compose: Compose): Promise<void> {
  if ((await ifThere(stat(path)))?.isFile() === false) throw new Error('it is not a file');
  const lock = `${path}.lock`;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const made = mkdir(lock).then(() => true);
    if (!(await unless(['EEXIST'], made))) await breakIfStale(lock);
    else if (await saveUnder(lock, path, compose)) return;
    await sleep(10 + 40 * Math.random());
  }
  throw new Error(`other programs keep holding ${lock}`);
}

/** For a file that the user has named. */
export async function saveText(path: string, text: string | Compose): Promise<void> {
  try {
    await rewrite(realPath(path), typeof text === 'string' ? () => text : text);
  } catch (error) {
    throw new Failure(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
