import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { UP } from '../../src/engine/command.ts';
import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Clock } from '../../src/live/clock.ts';
import { liveMatch, matchOf } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function rallying(speed = 1, clock = undefined) {
  const live = liveMatch(pong, ['ai-hard', 'ai-hard'], { speed }, clock);
  while (live.match.ticks === 0) vi.advanceTimersToNextTimer();
  return live;
}

it.each([0.25, 1, 2])('makes 60 ticks a second at speed %d', (speed) => {
  const live = rallying(speed);
  const before = live.match.ticks;
  vi.advanceTimersByTime(10_000);
  expect(Math.abs(live.match.ticks - before - 600 * speed)).toBeLessThanOrEqual(speed + 1);
});

it('catches up by a few ticks only after a stall', () => {
  const live = rallying();
  const now = performance.now();
  const stalled = vi.spyOn(performance, 'now').mockReturnValue(now + 5000);
  vi.advanceTimersToNextTimer();
  stalled.mockRestore();
  expect(live.match.ticks).toBeGreaterThan(4);
  expect(live.match.ticks).toBeLessThan(9);
});

it('asks for no delay below 0 after a slow frame, of which newer Nodes would warn on the screen', () => {
  const live = rallying();
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const late = performance.now() + 100;
  live.listen({ changed: () => vi.spyOn(performance, 'now').mockReturnValue(late) });
  vi.advanceTimersToNextTimer();
  expect(timers.mock.calls.map(([, delay]) => delay)).toEqual([0]);
  vi.restoreAllMocks();
});

it.each(GAMES)('shows the very match of $rules.id that runs headless', (game) => {
  const names = standIns(game).map(playerName);
  const live = liveMatch(game, names, { seed: 9, speed: 16 });
  const { match } = live;
  vi.advanceTimersByTime(6000);
  const headless = matchOf(game, names, 9);
  headless.run(match.ticks);
  expect(match.ticks).toBeGreaterThan(1000);
  expect(match.state).toEqual(headless.state);
});

it('keeps no timer while it is paused, waiting or closed', () => {
  const live = rallying();
  const waiting = liveMatch(pong, ['human', 'ai-easy']);
  live.togglePause();
  vi.advanceTimersByTime(50);
  expect([waiting.waitsTo, vi.getTimerCount()]).toEqual(['start', 0]);
  live.togglePause();
  expect(vi.getTimerCount()).toBe(1);
  live.close();
  expect(vi.getTimerCount()).toBe(0);
});

it('plays each rematch on the next seed', () => {
  const live = liveMatch(pong, ['ai-hard', 'ai-easy'], { seed: 7, options: { points: 1 } });
  vi.advanceTimersByTime(120_000);
  live.proceed();
  expect(live.match.seed).toBe(8);
  live.restart();
  expect(live.match.seed).toBe(9);
});

it('runs all the matches of a process on one timer', () => {
  const clock = new Clock();
  const matches = [1, 1, 1].map((speed) => rallying(speed, clock));
  const before = matches.map(({ match }) => match.ticks);
  vi.advanceTimersByTime(1000);
  expect(vi.getTimerCount()).toBe(1);
  expect(matches.map(({ match }, at) => match.ticks - before[at])).toEqual([60, 60, 60]);
});

it('shows a key at once, and never runs faster for many keys', () => {
  const live = liveMatch(pong, ['human', 'ai-easy']);
  live.proceed();
  const press = () => {
    live.steer(0, (steering) => steering.stop());
    live.steer(0, (steering) => steering.press({ direction: UP, style: 'hold' }));
  };
  press();
  expect(live.match.ticks).toBe(1);
  for (let ms = 0; ms < 500; ms++) {
    vi.advanceTimersByTime(1);
    press();
  }
  expect([31, 32]).toContain(live.match.ticks);
});
