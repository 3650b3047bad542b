import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

/**
 * V8 compiles on four threads, which leave the main one a fifth of a lone core just when new code is being run.
 * Only Linux gives each thread a priority of its own.
 */
export function lowerHelperThreads(): void {
  if (process.platform !== 'linux') return;
  for (const thread of readdirSync('/proc/self/task').map(Number))
    if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_LOW);
}
