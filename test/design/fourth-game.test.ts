// The measure of the design: a game is one folder and one line in the list. Here that line is added in a copy.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { Kitty } from '../support/kitty.ts';
import { needs, needsPython, PYTHON } from '../support/needs.ts';
import { cleanUp, Program, run, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

let bin;
let copy;
const json = async (...args) => JSON.parse((await run(process.execPath, [bin, ...args, '--json'])).stdout);

beforeAll(async () => {
  copy = scratch();
  for (const part of ['bin', 'src', 'test/design', 'package.json'])
    cpSync(packageFile(part), join(copy, part), { recursive: true });
  symlinkSync(packageFile('node_modules'), join(copy, 'node_modules'));
  bin = join(copy, 'bin/arcade.js');
  // As under npx, the command itself builds what is missing, and then what has changed.
  const listed = async () => (await run(process.execPath, [bin, 'list'], { env: { npm_command: 'exec' } })).stdout;
  expect(await listed()).toContain('pacman');
  const list = join(copy, 'src/games/index.ts');
  const withTally = readFileSync(list, 'utf8').replace('pacman];', 'pacman, tally];');
  writeFileSync(list, `import { tally } from '../../test/design/tally.ts';\n${withTally}`);
  expect(await listed()).toContain('tally');
});
afterAll(() => stopServers().then(cleanUp));

it('fits one page', () => {
  expect(readFileSync(packageFile('test/design/tally.ts'), 'utf8').split('\n').length).toBeLessThanOrEqual(60);
});

it('is in list, sim and tournaments, and takes outside bots', async () => {
  expect((await json('list')).games.at(-1).id).toBe('tally');
  const { matches } = await json(
    'sim',
    'tally',
    '--goal',
    '3',
    '--games',
    '1',
    '--p1',
    'exec:while read a; do echo up; done',
  );
  expect(matches).toEqual([{ seed: 1, ticks: 3, ended: 'finished', score: 3 }]);
  const { standings } = await json('tournament', 'tally', 'ai-easy', 'ai-normal', '--max-ticks', '9');
  expect(standings.map(({ name }) => name)).toEqual(['ai-normal', 'ai-easy']);
});

it('is in the menu, plays itself there, and keeps scores', async () => {
  const menu = new Program(process.execPath, [bin]);
  await menu.shows('TALLY');
  menu.type('s'.repeat(10));
  await menu.shows(/Normal AI .* has counted 5/);
  menu.type('\r\rw');
  await menu.shows('A high score!');
});

it.each([
  ['ascii', /has counted 0[^O]*O/],
  ['blocks', /has counted 0[^▀-▟]*[▀-▟]/],
])('is drawn in %s', async (look, picture) => {
  await new Program(process.execPath, [bin, 'tally', '--graphics', look, '--p1', 'exec:yes none']).shows(picture);
});

it('is drawn in pixels', async () => {
  const game = new Program(process.execPath, [bin, 'tally', '--graphics', 'pixels']);
  const kitty = new Kitty();
  game.answering = false;
  game.child.onData((output) => game.type(kitty.read(output)));
  await game.until(() => kitty.colors.includes('ffd700ff'));
});

it('has replays', async () => {
  const [played] = (await json('sim', 'tally', '--games', '1', '--replays', scratch())).matches;
  expect(played).toMatchObject((await json('replay', played.replay)).matches[0]);
  await new Program(process.execPath, [bin, 'replay', played.replay]).shows(/has counted 5[\s\S]*THE END/);
});

it('is in the library', async () => {
  const program = `import { createMatch, readReplay } from 'tty-arcade';
    const match = createMatch('tally', { options: { goal: 3 }, record: true });
    while (!match.over) match.step({ p1: 'up' });
    console.log(match.result().score, readReplay(match.replay()).at(1).fork().observe().count);`;
  expect((await run(process.execPath, ['--input-type=module', '-e', program], { cwd: copy })).stdout).toBe('3 1\n');
});

it('is an environment', needsPython('gymnasium'), async () => {
  const program = `from gymnasium.utils.env_checker import check_env
from tty_arcade.env import ArcadeEnv
env = ArcadeEnv("tally", goal=2, frame_skip=1)
check_env(env, skip_render_check=True)
env.reset(seed=1)
print([env.step(action)[1:3] for action in (1, 0, 1)])`;
  const env = { PYTHONPATH: packageFile('python'), PYTHONDONTWRITEBYTECODE: '1', ARCADE_COMMAND: `node ${bin}` };
  expect((await run(PYTHON, ['-c', program], { env })).stdout).toBe('[(1.0, False), (0.0, False), (1.0, True)]\n');
});

it('is played in a room', needs('ssh'), async () => {
  const server = await serve('', { node: [bin] });
  const ada = server.visit('ada', 'tally --room den');
  await ada.shows(/ada .* has counted 0/);
  const bob = server.visit('bob', 'tally --room den --watch');
  await bob.shows(/ada .* has counted 0/);
  ada.type('\rw');
  await bob.shows(/TALLY · GAME OVER[\s\S]* 5 /);
});
