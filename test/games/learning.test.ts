// What a learner sees, in every game, mode and seat.
import { describe, expect, it } from 'vitest';
import { defaultOptions } from '../../src/engine/options.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { helloMessage, stateMessage } from '../../src/games/messages.ts';
import { arrayOf, EnvironmentBatch, sizeOf } from '../../src/pipe/batch.ts';
import { HEADER_BYTES } from '../../src/pipe/frames.ts';
import { spacesOf } from '../../src/pipe/spaces.ts';
import { tally } from '../design/tally.ts';
import { everyMode, matchOf } from '../support/games.ts';

const sent = (message) => JSON.parse(JSON.stringify(message));

describe.each(everyMode([...GAMES, tally]))('$title', (game) => {
  const kinds = game.learning ? ['vector', 'grid'] : ['vector'];
  const cases = game.rules.seats.flatMap(({ id }, seat) => kinds.map((kind) => [id, kind, seat]));

  it.each(cases)('shows %s a %s that keeps its bounds, changes, and is the same from messages', (_, kind, seat) => {
    const match = matchOf(game, [], 3);
    const spaces = spacesOf(game, seat, match.options, kind);
    const [size, Numbers] = [sizeOf(spaces), arrayOf(spaces)];
    const [low, high] = spaces.range ?? [-Infinity, Infinity];
    const hello = sent(helloMessage(game, match, seat));
    const sums = new Set();
    for (; !match.over && match.ticks < 6000; match.run(match.ticks + (match.ticks < 20 ? 1 : 37))) {
      const [three, told] = [new Numbers(3 * size), new Numbers(size)];
      spaces.write(match.state, three, size);
      spaces.writeFromMessages(hello, sent(stateMessage(game, match, seat)), told);
      // The environments on either side of it stay blank.
      const wrong = three.findIndex((value, at) => value !== (told[at - size] ?? 0) || value < low || value > high);
      expect(wrong, `at tick ${match.ticks}`).toBe(-1);
      sums.add(told.reduce((sum, value, at) => sum + value * (at + 1), 0));
    }
    expect(sums.size).toBeGreaterThan(4);
  });
});

it.each([
  [1, {}],
  [1, { mode: 'rush' }],
  [4, { maze: 'random' }],
  [97, { mode: 'rush' }],
])("gives Pac-Man the same vector from a match's writer as afresh, every %i ticks with %o", (skip, options) => {
  const pacman = findGame('pacman');
  const match = matchOf(pacman, ['ai-normal'], 3, options);
  const spaces = spacesOf(pacman, 0, match.options, 'vector');
  const writers = [spaces.writerForMatch(), spaces.write];
  const wrongAt = [];
  for (; !match.over && match.ticks < 12_000; match.run(match.ticks + skip)) {
    const [remembered, fresh] = writers.map((write) => {
      const out = new Float32Array(sizeOf(spaces));
      write(match.state, out, 0);
      return out;
    });
    if (remembered.some((value, at) => value !== fresh[at])) wrongAt.push(match.ticks);
  }
  expect(wrongAt).toEqual([]);
  expect(match.state.level).toBeGreaterThan(1);
});

it.each(['vector', 'grid'])("shows Pong's right seat the %s that the left would see in a mirror", (kind) => {
  const pong = findGame('pong');
  const { state, options } = matchOf(pong, []);
  const seen = (seat, fields) => {
    const spaces = spacesOf(pong, seat, options, kind);
    const out = new (arrayOf(spaces))(sizeOf(spaces));
    spaces.write({ ...state, ...fields }, out, 0);
    return out;
  };
  const left = { ball: { x: 100, y: 50, vx: -300, vy: 60 }, paddles: [40, 200], swings: [1, -2], points: [3, 5] };
  const right = { ball: { x: 332, y: 50, vx: 300, vy: 60 }, paddles: [200, 40], swings: [-2, 1], points: [5, 3] };
  expect(seen(1, right)).toEqual(seen(0, left));
});

it('makes an environment of a game that has no part for learning', () => {
  const options = defaultOptions(tally.rules.options, { goal: 2 });
  const setting = {
    game: tally,
    options,
    seats: [0],
    opponents: [undefined],
    frameSkip: 1,
    stickyActions: 0,
    maxTicks: 9,
  };
  const batch = new EnvironmentBatch(setting, [spacesOf(tally, 0, options, 'vector')], 1, false);
  batch.reset([1], options);
  const steps = [1, 3, 1, 1].map((action) => {
    const body = batch.step(Uint8Array.of(action)).subarray(HEADER_BYTES);
    return { reward: body.readDoubleLE(0), count: body.readFloatLE(8), terminated: body[12] };
  });
  expect(steps).toEqual([
    { reward: 1, count: 1, terminated: 0 },
    { reward: 0, count: 1, terminated: 0 },
    { reward: 1, count: 2, terminated: 1 },
    { reward: 0, count: 0, terminated: 0 },
  ]);
  expect(() => spacesOf(tally, 0, options, 'grid')).toThrow('Tally has no grid');
});
