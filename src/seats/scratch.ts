// Temporary folders, which go when this process does.

import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { orElse } from '../base/errors.ts';

let root: string | undefined;

function makeRoot(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-')));
  process.once('exit', () => removeFolder(folder));
  if (process.platform === 'win32') return folder;
  const { spawn } = process.getBuiltinModule('node:child_process');
  // A signal skips the exit handler, but it still closes this shell's input.
  const sweeper = spawn('/bin/sh', ['-c', 'read _; chmod -R u+rwX "$0"; rm -rf "$0"', folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  sweeper.unref();
  (sweeper.stdin as Socket).unref();
  return folder;
}

/** A new empty folder. Its parent keeps other users out, so it can be open to the user that a sandbox runs as. */
export function scratchFolder(): string {
  root ??= makeRoot();
  const folder = mkdtempSync(join(root, 'files-'));
  chmodSync(folder, 0o755);
  return folder;
}

export function removeFolder(folder: string): void {
  // A bot may have locked a part of it, which is left to the shell above.
  orElse(() => rmSync(folder, { recursive: true, force: true }), undefined);
}
