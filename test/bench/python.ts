// ARCADE_PYTHON names a Python that has Gymnasium.

import { packageFile } from '../../src/paths.ts';
import { quoted } from '../../src/seats/bots/quoting.ts';
import { PYTHON } from '../support/needs.ts';
import { BIN, run } from '../support/pty.ts';

export const PYTHON_ENV = {
  PYTHONPATH: packageFile('python'),
  ARCADE_COMMAND: `${quoted(process.execPath)} ${quoted(BIN)}`,
};

export async function python(...args) {
  const { code, stdout, stderr } = await run(PYTHON, args, { env: PYTHON_ENV });
  if (code !== 0) throw new Error(`${PYTHON} ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}

/** A measure of steps.py. */
export const measure = async (...args) => JSON.parse(await python(packageFile('test/bench/steps.py'), ...args));
