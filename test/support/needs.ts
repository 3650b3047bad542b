import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const skipFor = (missing) => (missing.length > 0 ? { skip: true, meta: { missing } } : {});
const folders = process.env.PATH.split(delimiter);
const isInstalled = (program) => folders.some((folder) => existsSync(resolve(folder, program)));

/**
 * Options that skip a test or a `describe` on a machine without these programs: `it('plays', needs('ssh'), ...)`.
 * skip-reporter.mjs says what was missing. A program that is new here must be added to .ci/run.
 */
export function needs(...programs) {
  return skipFor(programs.filter((program) => !isInstalled(program)));
}

export const PYTHON = process.env.ARCADE_PYTHON ?? 'python3';

/** The same for packages of that Python. */
export function needsPython(...packages) {
  return skipFor(packages.filter((name) => spawnSync(PYTHON, ['-c', `import ${name}`]).status !== 0));
}
