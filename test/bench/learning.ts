// Gymnasium's environments and the example learners. ARCADE_PYTHON names a Python that has their packages.
import { join } from 'node:path';
import { packageFile } from '../../src/paths.ts';
import { quoted } from '../../src/seats/bots/quoting.ts';
import { PYTHON } from '../support/needs.ts';
import { BIN, json, run, scratch } from '../support/pty.ts';
import { atLeast, atMost, figure, size, written } from './figures.ts';
import { requirePackages } from './programs.ts';
import { timed } from './usage.ts';

const env = { PYTHONPATH: packageFile('python'), ARCADE_COMMAND: `${quoted(process.execPath)} ${quoted(BIN)}` };
const BATCH_TARGETS = { Pong: 2_500_000, Bricks: 800_000, Pacman: 300_000, Ghosts: undefined };
const MATCHES = size(20, 1);
const ROUNDS = size(5, 1);
const STEPS = size(100_000_000, 2_000_000);

async function python(...args) {
  const { code, stdout, stderr } = await run(PYTHON, args, { env });
  if (code !== 0) throw new Error(`${PYTHON} ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}

const measure = async (...args) => JSON.parse(await python(packageFile('test/bench/steps.py'), ...args));

export async function gym() {
  requirePackages('gymnasium');
  for (const [name, target] of Object.entries(BATCH_TARGETS)) {
    figure(`${name}, 1,024 environments`, await measure('many', name, ROUNDS), 'steps/s', target && atLeast(target));
    figure(`${name}, one environment`, await measure('one', name, ROUNDS), 'steps/s', atLeast(10_000));
  }
  figure('Pacman in random mazes, 1,024 environments', await measure('mazes', 'Pacman', ROUNDS), 'steps/s');
  const sizes = await measure('memory', 'Pong', STEPS);
  const after = (tenths) => `Python and Node after ${written((tenths * STEPS) / 10)} steps of Pong`;
  for (const tenths of [2, 3, 5]) figure(after(tenths), sizes[tenths - 1], 'MB');
  figure(after(10), sizes.at(-1), 'MB', atMost(Math.round(1.1 * sizes[1])));
}

export async function pixels() {
  requirePackages('gymnasium', 'ale_py');
  figure("ale-py's Tetris, one environment, its RAM", await measure('tetris', 'ram', ROUNDS), 'steps/s');
  const tetris = await measure('tetris', 'rgb', ROUNDS);
  figure("ale-py's Tetris, one environment, its picture", tetris, 'steps/s');
  for (const name of Object.keys(BATCH_TARGETS))
    figure(
      `${name}, one environment, pixels, over that`,
      (await measure('pixels', name, ROUNDS)) / tetris,
      'times',
      atLeast(4),
    );
}

/** They train on seeds of a million and more, for their own default length unless `length` holds another. */
async function learner(name, file, length, opponent, mostSeconds, leastWins) {
  const [script, path] = [packageFile(`docs/examples/${name}.py`), join(scratch(), file)];
  const [seconds] = await timed(() => python(script, 'train', path, ...length));
  figure(`${name}.py trains in`, seconds, 's', atMost(mostSeconds));
  const bot = `exec:${[PYTHON, script, 'play', path].map((word) => quoted(word)).join(' ')}`;
  const flags = `--p2 ${opponent} --games ${MATCHES} --seed 1 --bot-startup 60000`.split(' ');
  const { summary } = await json(['sim', 'pong', '--p1', bot, ...flags], { env });
  figure(`${name}.py beats ${opponent}, of ${MATCHES} matches`, 100 * summary.winRate[0].mean, '%', atLeast(leastWins));
}

export async function learners() {
  requirePackages('gymnasium');
  await learner('learn_numpy', 'pong.npy', size([], ['3']), 'ai-normal', 60, 80);
  await learner('self_play', 'self.npy', size([], ['2']), 'ai-normal', 300, 80);
  requirePackages('stable_baselines3');
  await learner('learn_ppo', 'pong.zip', size([], ['20000']), 'ai-easy', 600, 80);
}
