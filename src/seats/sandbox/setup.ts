import { chmodSync, cpSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { plainText } from '../../gfx/text.ts';
import { packageFile } from '../../paths.ts';
import { quoted } from '../bots/quoting.ts';
import { emptyCopy, runOnce } from '../bots/run-once.ts';
import { scratchFolder } from '../scratch.ts';
import { INSIDE } from './bounds.ts';
import type { Sandbox } from './command.ts';
import { mountsFor, readOnly } from './mounts.ts';
import { findRuntimes, onPath, type Runtimes } from './runtimes.ts';
import { seccompFilter } from './seccomp.ts';

/** Why there is no sandbox, and how to get one. */
export interface NoSandbox {
  cause: string;
  remedy: string;
}

const LIBRARY_FILES = ['package.json', 'bin/arcade.js', 'bin/package.json', 'dist', 'python/tty_arcade'];
const INSTALL = 'Install bubblewrap 0.8 or later (apt install bubblewrap)';
const TRIAL_MS = 60_000;

/** The library and the runtimes' scripts, readable by anyone whatever the grader's umask is. */
function arcadeFolder({ commands, pythonPackages }: Runtimes): string {
  const folder = scratchFolder();
  for (const file of LIBRARY_FILES) cpSync(packageFile(file), join(folder, file), { recursive: true });
  mkdirSync(join(folder, 'tools'));
  for (const [tool, words] of Object.entries(commands)) {
    const packages =
      pythonPackages && tool.startsWith('python') ? `PYTHONPATH="$PYTHONPATH":${quoted(pythonPackages)} ` : '';
    const command = words.map((word) => quoted(word)).join(' ');
    writeFileSync(join(folder, 'tools', tool), `#!/bin/sh\n${packages}exec ${command} "$@"\n`);
  }
  for (const path of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })])
    chmodSync(join(folder, path), 0o755);
  return folder;
}

function filterFile(): string | undefined {
  const filter = seccompFilter();
  if (!filter) return undefined;
  const path = join(scratchFolder(), 'seccomp');
  writeFileSync(path, filter);
  return path;
}

/** Tries the sandbox once. `secrets` are the grader's files and folders, which stay hidden even under /usr. */
export async function openSandbox(secrets: readonly string[]): Promise<Sandbox | NoSandbox> {
  if (process.platform !== 'linux')
    return { cause: 'it needs Linux', remedy: 'Use Linux, or give your own with --bot-wrapper' };
  const bwrap = await onPath('bwrap');
  if (!bwrap) return { cause: 'bubblewrap is not installed', remedy: INSTALL };
  const runtimes = await findRuntimes();
  const arcade = arcadeFolder(runtimes);
  const folders = secrets.map((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path),
  );
  const hidden = [process.cwd(), process.env.HOME ?? '', tmpdir(), ...folders];
  const shown = [...runtimes.paths, bwrap, join(bwrap, '../../lib')];
  const sandbox = {
    bwrap,
    mounts: [...mountsFor(runtimes.paths, hidden), '--ro-bind', arcade, INSIDE.arcade],
    filter: filterFile(),
    rootMounts: process.getuid?.() === 0 ? [...mountsFor(shown, []), ...readOnly(arcade)] : undefined,
  };
  const { failure, errors } = await runOnce({ command: ':', copy: emptyCopy() }, { sandbox }, TRIAL_MS);
  if (!failure) return sandbox;
  const cause = plainText(errors.trim().split('\n')[0] || `bubblewrap ${failure}`, 200).replace(/\.$/, '');
  const remedy = /Unknown option/.test(cause) ? INSTALL : 'Allow bubblewrap to make user namespaces on this machine';
  return { cause, remedy };
}
