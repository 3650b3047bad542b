// The bounds that the kernel cannot enforce without a cgroup, which an ordinary user does not have: the memory of all of
// a sandbox's processes together, and the number of its files.

import { existsSync, readdirSync, readFileSync, statfsSync } from 'node:fs';
import { orElse } from '../../base/errors.ts';
import { thousands } from '../../gfx/text.ts';
import { BOUNDS, INSIDE, WRITABLE } from './bounds.ts';

const POLL_MS = 100;

// A process can end between any two reads, so each has a fallback.
const procText = (path: string): string => orElse(() => readFileSync(`/proc/${path}`, 'latin1'), '');

/** Orphans go to the sandbox's first process, so none can leave this tree. */
function threadsUnder(pid: string): string[][] {
  const threads = orElse(() => readdirSync(`/proc/${pid}/task`), []).map((thread) => `${pid}/task/${thread}`);
  const children = threads.flatMap((thread) => procText(`${thread}/children`).match(/\d+/g) ?? []);
  return [threads, ...children.flatMap(threadsUnder)];
}

/** Asks the last thread, since a first thread that has exited reports nothing. Shared libraries are not counted. */
function memoryOf(threads: readonly string[]): number {
  const lines = procText(`${threads.at(-1)}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  return [...lines].reduce((bytes, [, kilobytes]) => bytes + 1024 * Number(kilobytes), 0);
}

function filesIn(root: string): number {
  const counts = WRITABLE.map((path) => statfsSync(root + path)).map(({ files, ffree }) => files - ffree);
  return counts.reduce((all, count) => all + count);
}

function excessOf(pid: number): string | undefined {
  const processes = threadsUnder(String(pid));
  if (processes.reduce((bytes, threads) => bytes + memoryOf(threads), 0) > BOUNDS.memoryBytes)
    return `used more than ${BOUNDS.memoryBytes / 1e9} GB of memory`;
  const root = processes.map(([thread]) => `/proc/${thread}/root`).find((path) => existsSync(path + INSIDE.original));
  return root && orElse(() => filesIn(root), 0) > BOUNDS.files
    ? `made more than ${thousands(BOUNDS.files)} files`
    : undefined;
}

/** Calls `exceeded` once, with words that follow "It". Returns the way to stop watching. */
export function watchUsage(pid: number, exceeded: (what: string) => void): () => void {
  const timer = setInterval(() => {
    const excess = excessOf(pid);
    if (excess === undefined) return;
    clearInterval(timer);
    exceeded(excess);
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
