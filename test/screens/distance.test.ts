import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pong } from '../../src/games/pong/index.ts';
import { pingToShow } from '../../src/screens/match/ping.ts';
import { play } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A rally on a terminal whose answers take `link.delay`, and the scenes that are drawn for it. */
async function rally(names, delay) {
  const you = await play(pong, names, { options: { points: 99 } });
  const { link, terminal } = you;
  const answer = () => setTimeout(() => terminal.receive(Buffer.from('\x1b[0n')), link.delay);
  Object.assign(link, { delay, write: (text) => text.endsWith('\x1b[5n') && answer() });
  for (const text of link.writes) link.write(text);
  const draw = vi.spyOn(pong.ui.view, 'draw');
  await you.type(names.includes('human') ? '\r' : '', 2000);
  return { ...you, scenes: () => draw.mock.calls.map(([, scene]) => scene), state: you.session.top.live.match.state };
}

it.each([
  ['human', 100, 6],
  ['human', 5, 0],
  ['ai-hard', 100, 0],
])('draws the ball for %s at %d ms ahead by %d ticks', async (name, delay, ticks) => {
  const { scenes, state } = await rally([name, 'ai-hard'], delay);
  expect((60 * (scenes().at(-1).state.ball.x - state.ball.x)) / state.ball.vx).toBeCloseTo(ticks);
});

it('names a poor round trip, and keeps the same hints until it has really changed', async () => {
  const you = await rally(['ai-hard', 'ai-hard'], 120);
  await you.wait(2000);
  const from = you.scenes().length;
  for (const delay of [112, 128, 116]) {
    you.link.delay = delay;
    await you.wait(3000);
  }
  expect(you.text()).toContain('Ping 120 ms');
  expect(
    new Set(
      you
        .scenes()
        .slice(from)
        .map(({ hints }) => hints),
    ).size,
  ).toBe(1);
  you.link.delay = 30;
  await you.wait(3000);
  expect(you.text()).not.toContain('Ping');
});

it('names a round trip from 80 ms on', () => {
  expect([pingToShow(79, undefined), pingToShow(80, undefined)]).toEqual([undefined, 80]);
});
