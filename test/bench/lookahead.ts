import { packageFile } from '../../src/paths.ts';
import { PYTHON } from '../support/needs.ts';
import { atLeast, figure, size } from './figures.ts';
import { requirePrograms } from './programs.ts';
import { PATIENT, sim } from './sim.ts';

/** Cut off at ten minutes, with lives in hand, so the bots' scores are a floor. */
const RUN = `--games ${size(6, 1)} --max-ticks ${size(36_000, 1500)} ${PATIENT}`;

export async function lookahead() {
  requirePrograms(PYTHON);
  const options = { env: { PYTHONPATH: packageFile('python') }, cwd: packageFile('docs/examples') };
  const score = async (player, args) =>
    (await sim(`pacman --seed 9001 ${args}`, ['--p1', player], options)).summary.score.mean;
  const normal = await score('ai-normal', `--games ${size(200, 20)}`);
  figure('ai-normal', normal, 'points');
  for (const command of ['node lookahead.mjs', `${PYTHON} lookahead.py`]) {
    const times = (await score(`exec:${command}`, RUN)) / normal;
    figure(`${command.split(' ').at(-1)} over ai-normal`, times, 'times', atLeast(2));
  }
}
