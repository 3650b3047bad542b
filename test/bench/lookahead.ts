import { packageFile } from '../../src/paths.ts';
import { PYTHON } from '../support/needs.ts';
import { json } from '../support/pty.ts';
import { atLeast, figure } from './figures.ts';

/** Cut off at ten minutes, with lives in hand, so the bots' scores are a floor. */
const RUN = ['--games=6', '--seed=9001', '--max-ticks=36000'];

export async function lookahead() {
  const env = { PYTHONPATH: packageFile('python') };
  const score = async (...args) =>
    (await json(['sim', 'pacman', ...args], { env, cwd: packageFile('docs/examples') })).summary.score.mean;
  const normal = await score('--p1=ai-normal', '--games=200', '--seed=9001');
  figure('ai-normal', normal, 'points');
  for (const command of ['node lookahead.mjs', `${PYTHON} lookahead.py`])
    figure(
      `${command.split(' ').at(-1)} over ai-normal`,
      (await score(`--p1=exec:${command}`, ...RUN)) / normal,
      'times',
      atLeast(2),
    );
}
