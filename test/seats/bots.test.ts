import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, it } from 'vitest';
import { pong } from '../../src/games/pong/index.ts';
import { LiveMatch } from '../../src/live/live-match.ts';
import { packageFile } from '../../src/paths.ts';
import { LiveBot } from '../../src/seats/bots/bot.ts';
import { entrantFrom, strategyOf } from '../../src/seats/entrants.ts';
import { until } from '../support/emulator.ts';
import { STOPPED_CLOCK } from '../support/games.ts';
import { needs } from '../support/needs.ts';
import { arcade, BIN, cleanUp, headless, isRunning, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const example = (file) => `exec:${file.endsWith('.py') ? 'python3' : 'node'} '${packageFile(`docs/examples/${file}`)}'`;
const sim = (game, flag, bot, more = '') => json(['sim', game, flag, bot, ...`--games 1 ${more}`.trim().split(' ')]);
const pidIn = (file) => until(() => existsSync(file) && Number(readFileSync(file, 'utf8')));

describe('the examples', () => {
  it.each([
    ['follow.py', '--p1', '--p2 ai-easy', 'p1'],
    ['predict.mjs', '--p2', '--p1 ai-easy', 'p2'],
  ])('%s as %s beats ai-easy', needs('python3'), async (file, flag, other, winner) => {
    expect((await sim('pong', flag, example(file), `${other} --points 5`)).matches).toMatchObject([
      { ended: 'finished', winner },
    ]);
  });

  it('follow.py breaks bricks', needs('python3'), async () => {
    expect((await sim('bricks', '--p1', example('follow.py'), '--max-ticks 4000')).matches[0]).toMatchObject({
      lives: 3,
      ticks: 4000,
    });
  });

  it('pacman.mjs eats, and ghosts.py catches', needs('python3'), async () => {
    const [match] = (
      await json(['sim', 'pacman', '--p1', example('pacman.mjs'), '--ghosts', example('ghosts.py'), '--games', '1'])
    ).matches;
    expect(match).toMatchObject({ ended: 'finished', lives: 0 });
    expect(match.score).toBeGreaterThan(1000);
  });
});

it('speaks protocol 1, mirrored for the right seat, and logs standard error', async () => {
  const log = join(scratch(), 'log');
  await sim(
    'pong',
    '--p2',
    'exec:while read line; do echo "$line" >&2; printf " UP \\r\\n"; done; echo {} >&2',
    `--max-ticks 2 --bot-log ${log}`,
  );
  const [hello, first, second, end, last] = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line.replace(/^\[.*?, tick \d+\] /, '')));
  expect(hello).toMatchObject({
    type: 'hello',
    protocol: 1,
    game: 'pong',
    seat: 'p2',
    field: { width: 432, height: 243 },
  });
  expect(end).toMatchObject({ type: 'end', tick: 2, points: [0, 0], result: { ended: 'tick-limit', winner: null } });
  expect(first).toMatchObject({
    type: 'state',
    tick: 0,
    ball: { x: 216, y: 121.5 },
    paddle: { y: 121.5 },
    opponent: { y: 121.5 },
  });
  expect([second.tick, second.ball.x < 216, second.ball.vx < 0, second.paddle.y < 121.5, last]).toEqual([
    1,
    true,
    true,
    true,
    {},
  ]);
});

it.each([
  ['dies', 'read a; echo Oops on line 3 >&2; exit 3', /exited with code 3\n.*Oops on line 3/],
  ['is missing', 'no-such-program', /code 127\n.*not found/],
  ['never starts', 'sleep 60', /the hello within 1500 ms.*flush/],
  ['hangs', 'read a; echo ok; sleep 60', /a state within 300 ms/],
  ['talks nonsense', 'while read a; do printf "\\033[2Jup\\n"; done', /answered "\?\[2Jup", and not one of/],
  ['floods', 'yes up', /more than one line/],
  ['never ends its line', 'read a; yes | tr -d "\\n"', /a line of more than/],
  ['floods standard error', 'yes >&2', /flooded standard error/],
])('forfeits a bot that %s, and goes on', async (_, command, reason) => {
  const { matches } = await sim('pong', '--p1', `exec:${command}`, '--games 2 --bot-startup 1500 --bot-timeout 300');
  const forfeit = { ended: 'forfeit', winner: 'p2', forfeitedBy: 'p1', reason: expect.stringMatching(reason) };
  expect(matches).toMatchObject([forfeit, forfeit]);
});

it('wants four words from the ghosts, and says so to people too', async () => {
  const { stdout } = await headless([
    'sim',
    'pacman',
    '--ghosts',
    'exec:while read a; do echo up; done',
    '--games',
    '1',
  ]);
  expect(stdout).toMatch(/forfeited 1, first as ghosts[\s\S]*not 4 words/);
});

it.each([
  ['the match', 'TERM'],
  ['the match', 'STOP'],
  ['SIGKILL', 'TERM'],
  ['SIGKILL', 'HUP'],
])('leaves no process behind after %s, though the bot sends its group %s', needs('/bin/ps'), async (end, signal) => {
  const file = join(scratch(), 'pid');
  const bot = `exec:trap "" TERM HUP; ${signal === 'STOP' ? '' : `kill -${signal} 0;`} sleep 60 & echo $! > ${file}; while read a; do echo none; done; kill -${signal} 0; wait`;
  const ticks = end === 'SIGKILL' ? ['--points', '99'] : ['--max-ticks', '5'];
  const run = spawn(process.execPath, [BIN, 'sim', 'pong', '--games', '1', '--p1', bot, ...ticks]);
  const pid = await pidIn(file);
  if (end === 'SIGKILL') run.kill('SIGKILL');
  expect(await until(() => !isRunning(pid))).toBe(true);
});

describe('live', () => {
  it('plays the match of a headless run, if it answers within each frame', needs('python3'), async () => {
    const command = example('follow.py');
    const setup = { game: pong, options: { points: 1 }, limits: { startMs: 20_000, turnMs: 20_000 } };
    const players = [command, 'ai-easy'].map((typed, seat) =>
      strategyOf(entrantFrom(pong, seat, typed), seat, setup, LiveBot),
    );
    const live = new LiveMatch({ ...setup, players, seed: 1, speed: 1 }, { clock: STOPPED_CLOCK });
    const [bot] = live.match.controllers;
    while (!live.match.over) {
      while (!bot.process.isIdle) await setImmediate();
      live.advance();
    }
    live.close();
    const [{ ticks, returns }] = (await sim('pong', '--p1', command, '--p2 ai-easy --points 1')).matches;
    expect([live.match.ticks, live.match.state.returns]).toEqual([ticks, returns]);
  });

  it('plays on while a bot thinks, and ends the bot on leaving', needs('/bin/ps'), async () => {
    const file = join(scratch(), 'pid');
    const game = arcade([
      'pong',
      '--p1',
      `exec:echo $$ > ${file}; sleep 60`,
      '--p2',
      'ai-hard',
      '--points',
      '1',
      '--speed',
      '8',
      '--bot-startup',
      '50000',
    ]);
    await game.shows('Hard AI wins');
    game.type('q');
    const pid = await pidIn(file);
    expect([await game.exited, await until(() => !isRunning(pid))]).toEqual([0, true]);
  });

  it("gives a dead bot's seat to an AI, and shows its standard error only afterwards", async () => {
    const game = arcade(['pong', '--p1', 'exec:echo $((6 * 7))secret >&2', '--p2', 'ai-hard']);
    await game.shows('ai-normal takes over');
    expect([game.rows[0].includes('Normal AI'), game.output.includes('42secret')]).toEqual([true, false]);
    game.type('q');
    await game.exited;
    expect(game.text).toContain('42secret');
  });
});
