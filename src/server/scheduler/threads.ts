import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { orElse } from '../../base/errors.ts';

/**
 * V8 compiles on four threads, which leave the main one a fifth of a lone core just when new code is being run.
 * Only Linux gives each thread a priority of its own.
 */
export function lowerHelperThreads(): void {
  if (process.platform !== 'linux') return;
  // A container may hide /proc, or forbid this. The server then only runs less smoothly.
  for (const thread of orElse(() => readdirSync('/proc/self/task'), []).map(Number))
    if (thread !== process.pid) orElse(() => setPriority(thread, constants.priority.PRIORITY_LOW), undefined);
}
