import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const folders = process.env.PATH.split(delimiter);
const isInstalled = (program) => folders.some((folder) => existsSync(resolve(folder, program)));

/**
 * Options that skip a test or a `describe` on a machine without these programs: `it('plays', needs('ssh'), ...)`.
 * skip-reporter.ts says what was missing. A program that is new here must be added to .ci/run.
 */
export function needs(...programs) {
  const missing = programs.filter((program) => !isInstalled(program));
  return missing.length > 0 ? { skip: true, meta: { missing } } : {};
}
