import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { firstScreen } from '../../src/screens/join.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { LOOKS, setupOf } from '../support/games.ts';
import { Kitty } from '../support/kitty.ts';
import { visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const keys = fc.constantFrom(...'wasd\r\r \t1122vvpr?mg', '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[O', '\x1b[I', '\x1b[27u');
const click = fc.tuple(fc.nat(30), fc.nat(30)).map(([x, y]) => `\x1b[<0;${x};${y}M`);
const size = fc.record({ width: fc.integer({ min: 1, max: 140 }), height: fc.integer({ min: 1, max: 66 }) });
const act = fc.oneof({ arbitrary: keys, weight: 14 }, { arbitrary: click, weight: 1 }, { arbitrary: size, weight: 1 });

it.each([
  ['the menu', homeScreen],
  ...GAMES.map((game) => [game.rules.id, (session) => firstScreen(session, setupOf(game, [], { speed: 4 }))]),
])('survives any keys, clicks and sizes in %s, and leaves no timer', async (_, open) => {
  const survives = fc.asyncProperty(
    fc.constantFrom(...LOOKS),
    fc.array(fc.tuple(act, fc.nat(300)), { minLength: 60, maxLength: 80 }),
    async (look, acts) => {
      const you = visit(open, { look, kitty: look.colors === 256 ? new Kitty() : undefined });
      you.host.end.mockImplementation((error) => error || you.session.push(open(you.session)));
      for (const [one, ms] of acts) {
        if (typeof one === 'string') you.terminal.receive(Buffer.from(one));
        else you.terminal.reset(one);
        await you.wait(ms);
      }
      you.session.close();
      await you.wait(100);
      expect(you.host.end.mock.calls.flat()).toEqual([]);
      expect(vi.getTimerCount()).toBe(0);
      if (look.ascii) expect(you.link.writes.join('')).toMatch(/^[\x1b -~]*$/);
    },
  );
  await fc.assert(survives, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 6),
    endOnFailure: true,
  });
});
