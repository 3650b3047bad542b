import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where a stored file lives: in ARCADE_HOME if that is set, and otherwise where the platform expects. */
export function storedFile(kind: 'config' | 'data', name: string): string {
  const home = process.env.ARCADE_HOME;
  return join(home ? resolve(home) : envPaths('tty-arcade', { suffix: '' })[kind], name);
}
