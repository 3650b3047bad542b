import { afterEach, expect, it } from 'vitest';
import { readAnswer } from '../../src/arena/bots/answer.ts';
import { submissionsIn } from '../../src/arena/submissions.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { cleanUp, headless, json } from '../support/pty.ts';

afterEach(cleanUp);

const classOf = (paths) => submissionsIn(folderOf(Object.fromEntries(paths.map((path) => [path, '']))));

it.each([
  ['bot.py main.py run.sh', 'sh ./run.sh'],
  ['main.py bot.rb', 'ruby ./bot.rb'],
  ['main.pl src/run.sh', 'perl ./main.pl'],
  ['bot.py bot.lua', 'lua ./bot.lua'],
  ['helper.py a/b/bot.jar', 'java -jar ./bot.jar'],
  ['mine.cjs a/other.py', 'node ./mine.cjs'],
  ['a/b/c/bot.py', undefined],
])('starts a folder of %s with %s', (files, command) => {
  expect(classOf(files.split(' ').map((file) => `ada/${file}`))[0].program?.command).toBe(command);
});

it('enters no litter', () => {
  const litter = ['.git/', '__MACOSX/', '__pycache__/', 'node_modules/', 'Thumbs.db', 'desktop.ini', 'bot.py~'];
  expect(classOf(['ada/', ...litter]).map(({ name }) => name)).toEqual(['ada']);
});

it('takes 500 entrants, and no more', () => {
  const folders = (length) => Array.from({ length }, (_, at) => `${at}/`);
  expect(classOf(folders(500))).toHaveLength(500);
  expect(() => classOf(folders(501))).toThrow('1 to 500');
});

it('gives a submission its folder for a home, and the settings that make it repeatable', async () => {
  const told = '$LANG $TZ $PYTHONDONTWRITEBYTECODE $OMP_NUM_THREADS';
  const cwd = folderOf({ 'ada/bot.sh': `[ "$HOME" = "$(pwd -P)" ] && echo "${told}" >&2` });
  const { matches } = await json('sim bricks --p1 ada --games 1', { cwd });
  expect(matches[0].reason).toMatch(/ended: C.UTF-8 UTC 1 1$/);
});

it('cuts what an answer says at 60 characters, and its path at 100 points', () => {
  const { note } = readAnswer(JSON.stringify({ move: 'up', say: 'x'.repeat(61), path: Array(101).fill([1, 2]) }), 1);
  expect([note.say.length, note.path.length]).toEqual([60, 100]);
});

it.each([
  [4096, 'tick-limit'],
  [4097, 'forfeit'],
])('ends a match as a line of %i characters, with its line end, deserves', async (length, ended) => {
  const bot = `exec:read a; printf '%${length - 1}s\\n' ok; ${IDLE}`;
  expect((await json(['sim', 'pong', '--p1', bot, '--games=1', '--max-ticks=2'])).matches[0].ended).toBe(ended);
});

it('has the limits and the defaults of the manual', async () => {
  const help = (await headless('tournament pong --help')).stdout.replace(/\s+/g, ' ');
  const defaultOf = (flag) => Number(new RegExp(`--${flag} <.*?default: (\\d+)`).exec(help)[1]);
  expect(['games', 'seed', 'max-ticks', 'bot-startup', 'bot-timeout'].map(defaultOf)).toEqual([
    20, 1, 216_000, 5000, 1000,
  ]);
});
