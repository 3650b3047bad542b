import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { replaysNamedIn } from '../../src/play/scores.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { bundled } from '../support/bundled.ts';
import { sum } from '../support/numbers.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

/** A replay here has about 300 bytes, so each limit is reached. */
const LIMITS = { recent: 4, bytes: 3000, markedBytes: 1000, referencedBytes: 2000 };
const LARGEST = 1000;

function startWindow() {
  const stdio = ['ignore', 'inherit', 'inherit', 'ipc'];
  const child = spawn(process.execPath, [bundled('test/play/window.ts')], { stdio });
  const window = {
    child,
    async take(step) {
      child.send(step);
      Object.assign(window, { inPlay: undefined }, (await once(child, 'message'))[0]);
    },
  };
  return window;
}

const step = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('play'), fc.nat(50)) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('restart'), fc.integer({ min: 1, max: 6 })) },
  fc.tuple(fc.constant('mark'), fc.nat(20)),
  fc.tuple(fc.constant('clock'), fc.integer({ min: -400, max: 400 })),
  fc.tuple(fc.constant('wait')),
);

it("keeps every score's replay and every match in play, within the folder's bound, whatever two processes do", async () => {
  const windows = [startWindow(), startWindow()];
  let named = 0;
  const property = fc.asyncProperty(fc.array(fc.tuple(step, step), { minLength: 20, maxLength: 40 }), async (steps) => {
    const home = scratch();
    const replayStore = new ReplayStore(() => join(home, 'replays'));
    const both = (first, second = first) => Promise.all([windows[0].take(first), windows[1].take(second)]);
    const needed = () => [
      ...replaysNamedIn(scoreFile(join(home, 'scores.json')).read()),
      ...windows.flatMap(({ inPlay }) => inPlay ?? []),
    ];
    // Asked twice, since a save that is under way may push a score out of its table meanwhile.
    const missing = () =>
      needed().filter((name) => !existsSync(join(home, 'replays', name)) && needed().includes(name));
    await both(['open', { home, limits: LIMITS }]);
    for (const [first, second] of steps) {
      await both(first, second);
      expect(missing()).toEqual([]);
    }
    await both(['restart', 1]);
    await both(['wait']);
    await both(['restart', 1]);
    await both(['close']);
    await both(['wait']);
    named += needed().length;
    const all = replayStore.list();
    const ordinary = all.filter(({ name, marked }) => !marked && !needed().includes(name));
    expect([
      missing(),
      windows.flatMap(({ warnings }) => warnings).filter((text) => !text.includes('their room')),
    ]).toEqual([[], []]);
    expect(ordinary.length).toBeLessThanOrEqual(LIMITS.recent + windows.length);
    expect(sum(all.map(({ bytes }) => bytes))).toBeLessThanOrEqual(LIMITS.bytes + 2 * windows.length * LARGEST);
  });
  try {
    await fc.assert(property, { seed: 25, numRuns: 15, endOnFailure: true });
    expect(named).toBeGreaterThan(30);
  } finally {
    for (const { child } of windows) child.kill();
  }
});
