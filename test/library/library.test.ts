import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { createMatch, readReplay } from '../../src/library/index.ts';
import { packageFile } from '../../src/paths.ts';
import { Replay } from '../../src/replay/replay.ts';
import { cleanUp, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const MODEL = `model:${packageFile('test/arena/samples/follower.txt')}`;

it.each([
  ['pong', { mode: 'spin' }, { p1: 'ai-easy', p2: MODEL }],
  ['bricks', { mode: 'campaign', level: 3 }, { p1: 'ai-normal' }],
  ['pacman', { maze: 'random', lives: 2 }, { p1: 'ai-random', ghosts: 'team' }],
])('plays the very match of sim, and records it: %s', async (game, options, seats) => {
  const flags = Object.entries({ ...options, ...seats }).map(([name, value]) => `--${name}=${value}`);
  const { matches } = await json(['sim', game, ...flags, '--seed=7', '--games=1', '--max-ticks=3000']);
  const match = createMatch(game, { seed: 7, options, seats, maxTicks: 3000, record: true });
  while (!match.over) match.step();
  const path = join(scratch(), 'replay');
  writeFileSync(path, match.replay());
  expect([match.result(), readReplay(path).result(), ...(await json(['replay', path])).matches]).toEqual(
    Array(3).fill(matches[0]),
  );
});

it('takes a function as a bot, and moves for the seats that have none', () => {
  const follow = ({ ball, paddle }) => (ball.y > paddle.y ? 'down' : { move: 'up' });
  const [byFunction, byHand] = [{ p2: follow }, {}].map((seats) =>
    createMatch('pong', { seats: { p1: 'ai-easy', ...seats } }),
  );
  byFunction.step({}, 2000);
  while (byHand.ticks < 2000) byHand.step({ p2: follow(byHand.observe('p2')).move ?? 'down' });
  expect([byFunction.result(), byHand.result().returns[1] > 3]).toEqual([byHand.result(), true]);
});

it("keeps what a function says in the match's replay", () => {
  const bot = ({ tick }) => (tick < 2 ? { move: 'up', say: 'hello' } : 'up');
  const match = createMatch('bricks', { seats: { p1: bot }, record: true });
  match.step({}, 4);
  const replay = new Replay(match.replay());
  expect([1, 2].map((tick) => replay.noteAt(tick, 0))).toEqual([{ say: 'hello' }, {}]);
});

it('lets the ghosts be steered, and has them play by themselves otherwise', () => {
  const [usual, classic, steered] = [{}, { ghosts: 'classic' }, {}].map((seats) => createMatch('pacman', { seats }));
  for (const match of [usual, classic]) match.step({}, 300);
  steered.step({ ghosts: ['down', 'down', 'none', 'none'] }, 300);
  expect(usual.observe()).toEqual(classic.observe());
  expect(steered.observe().ghosts[0]).not.toEqual(classic.observe().ghosts[0]);
});

it('seeds a fork anew, and goes on from any tick of a replay', () => {
  const match = createMatch('pong', { seats: { p1: 'ai-easy', p2: 'ai-easy' }, record: true });
  const served = (seed) => {
    const fork = match.fork(seed);
    fork.step();
    return fork.observe().ball.vx;
  };
  expect([new Set([7, 7, 8].map(served)).size, match.ticks]).toEqual([2, 0]);
  match.step({}, 500);
  const seen = match.observe();
  match.step({}, 500);
  const replay = readReplay(match.replay());
  expect([replay.at(500).observe(), replay.result().ended, replay.marks[0].kind]).toEqual([seen, 'left', 'point']);
});

it("gives the maze's exits and distances, for a maze's text too", () => {
  const { maze } = createMatch('pacman');
  expect([maze.exits([1, 1]), maze.exits({ x: 0, y: 0 })]).toEqual([['down', 'right'], []]);
  expect([maze.distance([1, 1], [6, 5]), maze.distance([0, 14], [27, 14]), maze.distance([1, 1], [0, 0])]).toEqual([
    9,
    1,
    Infinity,
  ]);
  const text = readFileSync(packageFile('docs/examples/maze.txt'), 'utf8');
  expect(createMatch('pacman', { options: { maze: text } }).hello().maze[1]).toBe(text.split('\n')[1]);
});

it.each([
  [() => createMatch('pang'), /Did you mean pong\?\nChoose from: pong, bricks, pacman/],
  [() => createMatch('pong', { sead: 1 }), /Did you mean seed/],
  [() => createMatch('pong', { seed: -1 }), /from 0 to 4294967295, and not -1/],
  [() => createMatch('pong', { options: { level: 2 } }), /Choose from: points, mode/],
  [() => createMatch('pong', { options: { points: '3' } }), /points is a whole number from 1 to 99/],
  [() => createMatch('bricks', { options: { level: 2 } }), /only with mode campaign/],
  [() => createMatch('pacman', { options: { maze: '/etc/passwd' } }), /There is no maze/],
  [() => createMatch('pong', { seats: { p3: 'ai-easy' } }), /Choose from: p1, p2/],
  [() => createMatch('pong', { seats: { p1: 'ai-esy' } }), /Did you mean ai-easy/],
  [() => createMatch('pong', { seats: { p1: 'exec:true' } }), /needs arcade sim/],
  [() => createMatch('pong').step('up'), /Give an object with any of p1, p2/],
  [() => createMatch('pong').step({ p1: 'north' }), /p1 is "north", and not one of up, down/],
  [() => createMatch('pacman').step({ ghosts: 'up' }), /not 4 words/],
  [() => createMatch('pong', { seats: { p1: 'ai-easy' } }).step({ p1: 'up' }), /has a controller/],
  [() => createMatch('pong', { seats: { p1() {} } }).step(), /p1 is undefined/],
  [() => createMatch('pong').replay(), /made with record/],
])('says what is allowed: %s', (mistake, cause) => {
  expect(mistake).toThrow(cause);
});
