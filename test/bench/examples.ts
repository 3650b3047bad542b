// The manual's examples at their full length, and pixels beside ale-py. They train on other seeds than they are judged on.

import { join } from 'node:path';
import { packageFile } from '../../src/paths.ts';
import { quoted } from '../../src/seats/bots/quoting.ts';
import { PYTHON } from '../support/needs.ts';
import { scratch } from '../support/pty.ts';
import { figure, higher, note } from './figures.ts';
import { requirePackages } from './programs.ts';
import { measure, PYTHON_ENV, python } from './python.ts';
import { PATIENT, sim } from './sim.ts';
import { timed } from './usage.ts';

async function learner(name, file, opponent) {
  const [script, path] = [packageFile(`docs/examples/${name}`), join(scratch(), file)];
  note(`${name} trains in`, (await timed(() => python(script, 'train', path)))[0], 's');
  const bot = `exec:${[PYTHON, script, 'play', path].map((word) => quoted(word)).join(' ')}`;
  const { summary } = await sim(`pong --p2 ${opponent} --games 20 ${PATIENT}`, ['--p1', bot], { env: PYTHON_ENV });
  figure(`${name}, Wins of 20`, 20 * summary.winRate[0].mean, '', higher('ratio'));
}

export async function run() {
  requirePackages('gymnasium', 'ale_py', 'stable_baselines3');
  const tetris = await measure('tetris');
  note("ale-py's Tetris, with its picture", tetris, 'steps/s');
  const title = "One with pixels, over ale-py's Tetris";
  figure(title, (await measure('pixels', 'Pacman')) / tetris, 'times', higher('ratio'));
  await learner('learn_numpy.py', 'pong.npy', 'ai-normal');
  await learner('self_play.py', 'self.npy', 'ai-normal');
  await learner('learn_ppo.py', 'pong.zip', 'ai-easy');
}
