import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Pacer } from '../../src/terminal/pacer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Offers 60 frames a second to a link, which keeps their order and carries `rate` bytes a millisecond. */
function stream({ seconds = 10, delay, bytes = () => 100, rate = Infinity }) {
  const pacer = new Pacer();
  const frames = [];
  let [free, answered] = [0, 0];
  for (let frame = 0; frame < 60 * seconds; frame++) {
    const now = performance.now();
    if (!pacer.blocked) {
      free = Math.max(free, now) + bytes(frame) / rate;
      frames.push({ frame, queued: free - now, roundTrip: pacer.roundTrip });
      if (pacer.afterFrame(bytes(frame))) {
        answered = Math.max(answered, free + delay(frame));
        setTimeout(() => pacer.answered('status'), answered - now);
      }
    }
    vi.advanceTimersByTime([17, 17, 16][frame % 3]);
  }
  return frames;
}

const roundTrips = (frames) => [...new Set(frames.flatMap(({ roundTrip }) => roundTrip ?? []))];

it.each([100, 150, 200, 250])('measures %d ms, and sends every frame over it, small or large', (ms) => {
  for (const size of [60, 2000]) {
    const frames = stream({ delay: () => ms, bytes: () => size });
    expect(roundTrips(frames)).toEqual([ms]);
    expect(frames.filter(({ frame }) => frame >= 120).length).toBe(480);
  }
});

it('is not moved by a late answer', () => {
  expect(roundTrips(stream({ delay: (frame) => (frame >= 200 && frame < 215 ? 900 : 100) }))).toEqual([100]);
});

it('does not count the wait behind a big first frame', () => {
  const measured = roundTrips(stream({ delay: () => 100, bytes: (frame) => (frame ? 50 : 30_000), rate: 50 }));
  expect(Math.max(...measured)).toBeLessThan(110);
  expect(measured).not.toEqual([]);
});

it('follows a link that changes for good', () => {
  const frames = stream({ delay: (frame) => (frame < 200 || frame >= 400 ? 40 : 120) });
  expect([199, 399, 599].map((at) => frames.findLast(({ frame }) => frame <= at).roundTrip)).toEqual([40, 120, 40]);
});

it('takes room back from a link that is narrow, and not long', () => {
  const frames = stream({ seconds: 30, delay: () => 20, bytes: (frame) => (frame ? 400 : 3000), rate: 8 });
  const waits = frames.filter(({ frame }) => frame > 600).map(({ queued }) => queued);
  expect(waits.reduce((sum, wait) => sum + wait) / waits.length).toBeLessThan(260);
});
