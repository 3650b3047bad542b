// A student's way from a file to its replay.
import { readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { cleanUp, headless, json } from '../support/pty.ts';

afterEach(cleanUp);

const FILES = {
  'idle.sh': IDLE,
  'a=b.sh': IDLE,
  'ai-easy/bot.sh': 'exit 1',
  'crash.sh': 'read a; echo none; read a; echo up; read a; printf "first\\n  ^^^\\nsecond\\n" >&2; exit 3',
  'class/one/bot.sh': IDLE,
  'class/two/bot.sh': IDLE,
  'model.txt': readFileSync(packageFile('test/arena/samples/follower.txt')),
};
const arcade = (args, cwd = folderOf(FILES)) => headless(args, { cwd });

it.each(['idle.sh', 'a=b.sh', 'class/one', 'model.txt', 'mine=idle.sh', 'ai-easy'])('seats %s', async (typed) => {
  const { matches } = await json(`sim pong --p1 ${typed} --games 1 --max-ticks 5`, { cwd: folderOf(FILES) });
  expect(matches).toMatchObject([{ ended: 'tick-limit' }]);
});

it.each([
  ['check pong class', 'give a tournament --entrants class'],
  ['tournament pong class --against ai-easy', 'holds several bots'],
  ['sim pong --p1 idel.sh', 'There is no file or folder idel.sh. For a command, write exec:COMMAND.'],
  ['sim pong --p1 exec:sh idle.sh', 'Put quotes round'],
  ['sim pacman idle.sh', 'A controller goes after --p1 or --ghosts.'],
  ['bricks idle.sh', 'A controller goes after --p1.'],
  ['train pacman --epochs 3', 'Pac-Man has no model to evolve'],
])('refuses %s', async (args, cause) => {
  expect(await arcade(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

it('says what check starts, and what to type next', async () => {
  const { stdout } = await arcade('check pong class/one');
  expect(stdout).toMatch(/It runs bot\.sh[\s\S]*arcade sim pong --p1 class\/one\n$/);
});

it('gives a crash its lines and its replay, and no table of zeros', async () => {
  const cwd = folderOf(FILES);
  const { stdout } = await arcade('sim pong --p1 crash.sh --games 2 --replays out', cwd);
  expect(stdout).toMatch(/error ended:\n {4}first\n {4}second\n {2}To watch it: arcade replay out\/pong-\w+-1\.replay/);
  expect(stdout).not.toContain('balls returned');
  expect((await arcade('replay out', cwd)).stdout).toMatch(/^(out\S+-\d\.replay +crash\.sh 0-0 .* forfeited\n){2}$/);
});

it('gives equals one place', async () => {
  const args = 'tournament bricks ai-normal one=idle.sh two=idle.sh crash.sh --games 1 --max-ticks 900';
  const { standings } = await json(args, { cwd: folderOf(FILES) });
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 2, 4]);
});
