import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Room } from '../../src/room/room.ts';
import { matchOf, setupOf } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function rallying(speed = 1) {
  const room = new Room(setupOf(pong, ['ai-hard', 'ai-hard'], { speed }));
  while (room.match.ticks === 0) vi.advanceTimersToNextTimer();
  return room;
}

it.each([0.25, 1, 2])('makes 60 ticks a second at speed %d', (speed) => {
  const room = rallying(speed);
  const before = room.match.ticks;
  vi.advanceTimersByTime(10_000);
  expect(Math.abs(room.match.ticks - before - 600 * speed)).toBeLessThanOrEqual(speed + 1);
});

it('catches up by a few ticks only after a stall', () => {
  const room = rallying();
  const now = performance.now();
  const stalled = vi.spyOn(performance, 'now').mockReturnValue(now + 5000);
  vi.advanceTimersToNextTimer();
  stalled.mockRestore();
  expect(room.match.ticks).toBeGreaterThan(4);
  expect(room.match.ticks).toBeLessThan(9);
});

it.each(GAMES)('shows the very match of $id that runs headless', (game) => {
  const names = game.seats.map(({ standIn }) => standIn);
  const room = new Room(setupOf(game, names, { seed: 9, speed: 16 }));
  const { match } = room;
  vi.advanceTimersByTime(6000);
  const headless = matchOf(game, names, 9);
  headless.run(match.ticks);
  expect(match.ticks).toBeGreaterThan(1000);
  expect(match.state).toEqual(headless.state);
});

it('keeps no timer while it is paused, waiting or closed', () => {
  const room = rallying();
  const waiting = new Room(setupOf(pong, ['human', 'ai-easy']));
  room.togglePause();
  vi.advanceTimersByTime(50);
  expect([waiting.waitsTo, vi.getTimerCount()]).toEqual(['start', 0]);
  room.togglePause();
  expect(vi.getTimerCount()).toBe(1);
  room.close();
  expect(vi.getTimerCount()).toBe(0);
});

it('plays each rematch on the next seed', () => {
  const room = new Room(setupOf(pong, ['ai-hard', 'ai-easy'], { seed: 7, options: { points: 1 } }));
  vi.advanceTimersByTime(120_000);
  room.proceed();
  expect(room.match.seed).toBe(8);
  room.restart();
  expect(room.match.seed).toBe(9);
});
