import { afterEach, expect, it } from 'vitest';
import { readAnswer } from '../../src/seats/bots/answer.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { cleanUp, headless, json } from '../support/pty.ts';

afterEach(cleanUp);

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
  ['x', 4096, '\n', 'tick-limit'],
  ['x', 4096, '\r\n', 'tick-limit'],
  ['😀', 4096, '\n', 'tick-limit'],
  ['x', 4097, '\n', 'forfeit'],
])('ends a match as a line of %s times %i and %j deserves', async (letter, length, end, ended) => {
  const cwd = folderOf({ line: letter.repeat(length) + end });
  const args = ['sim', 'pong', '--p1', `exec:read a; cat line; ${IDLE}`, '--games=1', '--max-ticks=2'];
  expect((await json(args, { cwd })).matches[0].ended).toBe(ended);
});

it('has the limits and the defaults of the manual', async () => {
  const help = (await headless('tournament pong --help')).stdout.replace(/\s+/g, ' ');
  const defaultOf = (flag) => Number(new RegExp(`--${flag} <.*?default: (\\d+)`).exec(help)[1]);
  expect(['games', 'seed', 'max-ticks', 'bot-startup', 'bot-timeout'].map(defaultOf)).toEqual([
    20, 1, 216_000, 5000, 1000,
  ]);
});
