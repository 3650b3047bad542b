import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, NONE, UP } from '../../../src/engine/command.ts';
import { pong } from '../../../src/games/pong/index.ts';
import { SEAT_COLORS } from '../../../src/gfx/color.ts';
import { isBlock } from '../../../src/gfx/glyphs.ts';
import { COLOR, LOOKS, matchOf, picture, playMany } from '../../support/games.ts';
import { sum } from '../../support/numbers.ts';
import { tapperWins } from '../../support/tapper.ts';

const STILL = [NONE, NONE];
const rally = (ball, paddles = [100, 100]) => ({ ...pong.rules.create(1, { points: 10 }), server: -1, ball, paddles });

describe('rules', () => {
  it('serves from seat 1 first, then from whoever lost the point', () => {
    const state = pong.rules.create(1, { points: 10 });
    pong.rules.step(state, { commands: STILL });
    expect(state.ball.vx).toBeGreaterThanOrEqual(140);
    expect(state.ball.vx).toBeLessThan(200);
    state.ball = { x: 431, y: 10, vx: 200, vy: 0 };
    pong.rules.step(state, { commands: STILL });
    expect(state.points).toEqual([1, 0]);
    pong.rules.step(state, { commands: STILL });
    expect(state.ball.vx).toBeLessThan(0);
  });

  it('moves paddles 200 a second, within the field', () => {
    const state = rally({ x: 216, y: 9, vx: 1, vy: 0 }, [10, 100]);
    for (let tick = 0; tick < 60; tick++) pong.rules.step(state, { commands: [DOWN, UP] });
    expect(state.paddles[0]).toBeCloseTo(210);
    expect(state.paddles[1]).toBe(10);
  });

  it.each([
    [100, 0],
    [106, 0.5],
    [88.1, -0.99],
  ])('returns a ball at height %d with slope %d, 6%% faster', (y, slope) => {
    const state = rally({ x: 18, y, vx: -200, vy: 0 });
    pong.rules.step(state, { commands: STILL });
    expect(state.ball.vx).toBeCloseTo(212);
    expect(Math.abs(state.ball.vy / state.ball.vx - slope)).toBeLessThanOrEqual(0.052);
  });

  it('never lets a ball through a paddle, and never passes 1,200', () => {
    const number = (min, max) => fc.double({ min, max, noNaN: true });
    const stops = fc.property(
      number(140, 1200),
      number(-1, 1),
      number(-11.9, 11.9),
      number(1, 40),
      (speed, slope, offset, gap) => {
        const state = rally({ x: 17 + gap, y: 100 + offset - slope * gap, vx: -speed, vy: slope * speed });
        while (state.ball.vx < 0 && state.server < 0) pong.rules.step(state, { commands: STILL });
        expect(state.returns).toEqual([1, 0]);
        expect(state.ball.vx).toBeLessThanOrEqual(1200);
      },
    );
    fc.assert(stops, { seed: 1, numRuns: 500 });
  });

  it("bounces a ball off a paddle's end without saving it", () => {
    const state = rally({ x: 14, y: 87, vx: -140, vy: 140 });
    pong.rules.step(state, { commands: STILL });
    expect(state.ball).toMatchObject({ vx: -140, vy: -140 });
  });
});

describe('the ladder, over 100 matches a pair', () => {
  const wins = (results) => results.filter(({ winner }) => winner === 'p1').length;

  it.each([
    ['ai-hard', 'ai-normal'],
    ['ai-normal', 'ai-easy'],
  ])('%s beats %s', (...pair) => {
    expect(wins(playMany(pong, pair, 100))).toBeGreaterThanOrEqual(95);
  });

  it('has easy return 50 to 80% against normal', () => {
    const results = playMany(pong, ['ai-easy', 'ai-normal'], 100);
    const returned = sum(results.map(({ returns }) => returns[0]));
    const share = returned / (returned + sum(results.map(({ points }) => points[1])));
    expect(share).toBeGreaterThan(0.5);
    expect(share).toBeLessThan(0.8);
  });

  it('has easy lose to a person who taps, with a 250 ms reaction', () => {
    expect(tapperWins('ai-easy')).toBeGreaterThan(50);
  });

  it('has hard against hard end, and favour no side', () => {
    const results = playMany(pong, ['ai-hard', 'ai-hard'], 100);
    expect(results.every(({ over }) => over)).toBe(true);
    expect(Math.abs(wins(results) - 50)).toBeLessThanOrEqual(10);
  });
});

describe('view', () => {
  it('looks like Pong in the smallest, plainest window', () => {
    const state = { ...rally({ x: 300, y: 160, vx: 200, vy: 0 }, [30, 200]), points: [3, 7] };
    expect(picture(pong, state, { width: 40, height: 12 }).rows()).toMatchInlineSnapshot(`
      [
        "  - one ------------------------ two -  ",
        "                    |                   ",
        "   #         3            7             ",
        "                    |                   ",
        "                                        ",
        "                    |                   ",
        "                                        ",
        "                    |      O            ",
        "                                        ",
        "                    |               #   ",
        "                                        ",
        "  ------------------------------------  ",
      ]
    `);
  });

  it.each([
    [40, 12],
    [80, 24],
    [131, 47],
  ])('keeps a moving paddle one size at %dx%d', (width, height) => {
    const areas = new Set();
    for (let y = 10; y <= 233; y += 1.7) {
      const cells = picture(pong, rally({ x: 216, y: 9, vx: 0, vy: 0 }, [y, y]), { width, height, look: COLOR });
      const eighths = (glyph, at) => {
        const lit = glyph === 0x2580 ? 4 : glyph - 0x2580;
        if (at % width >= width / 8 || !isBlock(glyph)) return 0;
        return cells.inks[at] === SEAT_COLORS[0] ? lit : 8 - lit;
      };
      areas.add(sum([...cells.glyphs].map(eighths)));
    }
    expect([...areas]).toHaveLength(1);
    expect(areas).not.toContain(0);
  });

  it.each(LOOKS)('never hides the ball, not even in the score (%o)', (look) => {
    const match = matchOf(pong, []);
    for (let tick = 10; tick < 3000; tick += 7) {
      match.run(tick);
      const { state } = match;
      if (state.ball.x < 30 || state.ball.x > 400) continue;
      const [here, away] = [state.ball, { ...state.ball, x: 60, y: (state.ball.y + 120) % 240 }].map((ball) =>
        picture(pong, { ...state, server: 0, ball }, { look }),
      );
      const changed = here.glyphs.filter(
        (glyph, i) =>
          glyph !== away.glyphs[i] ||
          ((look.colors || glyph === 0x2584) && (here.inks[i] !== away.inks[i] || here.papers[i] !== away.papers[i])),
      );
      expect([2, 3, 4]).toContain(changed.length);
    }
  });
});
