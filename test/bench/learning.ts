// Gymnasium's environments and the two example learners. ARCADE_PYTHON names a Python that has their packages.
import { join } from 'node:path';
import { quoted } from '../../src/arena/bots/launch.ts';
import { packageFile } from '../../src/paths.ts';
import { PYTHON } from '../support/needs.ts';
import { BIN, json, run, scratch } from '../support/pty.ts';
import { atLeast, atMost, figure } from './figures.ts';
import { timed } from './usage.ts';

const env = { PYTHONPATH: packageFile('python'), ARCADE_COMMAND: `${quoted(process.execPath)} ${quoted(BIN)}` };
const BATCH_TARGETS = { Pong: 2_500_000, Bricks: 800_000, Pacman: 300_000, Ghosts: undefined };
const MATCHES = 20;

async function python(...args) {
  const { code, stdout, stderr } = await run(PYTHON, args, { env });
  if (code !== 0) throw new Error(`${PYTHON} ${args.join(' ')} failed: ${stderr}`);
  return stdout;
}

async function has(name) {
  const { code } = await run(PYTHON, ['-c', `import ${name}`]);
  if (code !== 0) console.log(`  skipped: ${PYTHON} has no ${name}. Name another in ARCADE_PYTHON.`);
  return code === 0;
}

const measure = async (...args) => JSON.parse(await python(packageFile('test/bench/steps.py'), ...args));

export async function gym() {
  if (!(await has('gymnasium'))) return;
  for (const [name, target] of Object.entries(BATCH_TARGETS)) {
    figure(`${name}, 1,024 environments`, await measure('many', name), 'steps/s', target && atLeast(target));
    figure(`${name}, one environment`, await measure('one', name), 'steps/s', atLeast(10_000));
  }
  if (await has('ale_py'))
    for (const kind of ['ram', 'rgb'])
      figure(`ale-py's Tetris, one environment, ${kind}`, await measure('tetris', kind), 'steps/s');
  const sizes = await measure('memory', 'Pong');
  figure('Python and Node after 20 million steps of Pong', sizes[1], 'MB');
  figure('... and after 100 million', sizes.at(-1), 'MB', atMost(Math.round(1.1 * sizes[1])));
}

/** They train on seeds of a million and more. */
async function learner(name, file, opponent, mostSeconds, leastWins) {
  const [script, path] = [packageFile(`docs/examples/learn_${name}.py`), join(scratch(), file)];
  const [seconds] = await timed(() => python(script, 'train', path));
  figure(`learn_${name}.py trains in`, seconds, 's', atMost(mostSeconds));
  const bot = `exec:${[PYTHON, script, 'play', path].map((word) => quoted(word)).join(' ')}`;
  const flags = `--p2 ${opponent} --games ${MATCHES} --seed 1 --bot-startup 60000`.split(' ');
  const { summary } = await json(['sim', 'pong', '--p1', bot, ...flags], { env });
  figure(`... and beats ${opponent}, of ${MATCHES} matches`, 100 * summary.winRate[0].mean, '%', atLeast(leastWins));
}

export async function learners() {
  if (await has('gymnasium')) await learner('numpy', 'pong.npy', 'ai-normal', 60, 80);
  if (await has('stable_baselines3')) await learner('ppo', 'pong.zip', 'ai-easy', 600, 80);
}
