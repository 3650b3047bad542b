import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageFile } from '../../src/paths.ts';

export const RELEASE = 'b0461c0';

/** The command of an earlier commit, built once with its own dependencies. ARCADE_BASELINE says where to keep it. */
export function binOf(commit) {
  const cwd = resolve(process.env.ARCADE_BASELINE ?? packageFile('node_modules/.cache'), `arcade-${commit}`);
  const finished = join(cwd, 'built');
  if (!existsSync(finished)) {
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync('git', ['archive', commit], { cwd: packageFile(''), maxBuffer: 2 ** 30 });
    execFileSync('tar', ['xf', '-'], { cwd, input });
    // Its build installs what it needs.
    execFileSync(process.execPath, ['bin/build.mjs'], { cwd });
    writeFileSync(finished, '');
  }
  return join(cwd, 'bin/arcade.js');
}
