import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { orElse } from '../../base/errors.ts';

/** No more than this: the main thread waits for them in a collection, and on a busy machine they would starve. */
const NICER_BY = 10;
const NICEST = 19;

/**
 * V8 compiles on four threads, which leave the main one a fifth of a lone core just when new code is being run.
 * Only Linux gives each thread a priority of its own.
 */
export function lowerHelperThreads(): void {
  if (process.platform !== 'linux') return;
  // A container may hide /proc, or forbid this. The server then only runs less smoothly.
  for (const thread of orElse(() => readdirSync('/proc/self/task'), []).map(Number))
    if (thread !== process.pid)
      orElse(() => setPriority(thread, Math.min(NICEST, getPriority() + NICER_BY)), undefined);
}
