import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DOWN, NONE, UP } from '../../../src/engine/command.ts';
import { arrivalOf, flightOf, trailOf } from '../../../src/games/pong/flight.ts';
import { pong } from '../../../src/games/pong/index.ts';
import { FACE_X } from '../../../src/games/pong/rules.ts';
import { COLOR, LOOKS, matchOf, picture, playMany } from '../../support/games.ts';
import { Kitty } from '../../support/kitty.ts';
import { play } from '../../support/visit.ts';

const { rules, observer, ui } = pong;
const options = { mode: 'spin' };
const STILL = { commands: [NONE, NONE] };
const rally = (ball, rest = {}) => ({ ...rules.create(1, { points: 5, ...options }), server: -1, ball, ...rest });

/** The left paddle makes these moves, and meets a flat ball with its centre on the last. */
function hit(moves, mode = 'spin') {
  const state = { ...rules.create(1, { points: 5, mode }), server: -1 };
  const y = moves.reduce((at, move) => at + (10 / 3) * (+(move === DOWN) - +(move === UP)), state.paddles[0]);
  state.ball = { x: FACE_X[0] + 5 * moves.length - 1, y, vx: -300, vy: 0 };
  const events = [];
  for (const move of moves) rules.step(state, { commands: [move, NONE] }, events);
  return { state, types: events.map(({ type }) => type) };
}

describe('rules', () => {
  it('is first to 5, with a serve of 220 and 8% more a hit', () => {
    const match = matchOf(pong, [], 1, options);
    match.step();
    expect([match.state.pointsToWin, match.state.ball.vx]).toEqual([5, 220]);
    expect(hit([NONE]).state.ball.vx).toBeCloseTo(324);
  });

  it.each([
    ['a still paddle', [NONE, NONE], 0],
    ['a trembling one', [UP, DOWN, UP, DOWN, UP], 0],
    ['a sweep down', [DOWN, DOWN, DOWN, DOWN, DOWN], 1],
    ['a sweep that turns round', [UP, UP, UP, UP, DOWN, DOWN, DOWN], 0.75],
    ['a short sweep up', [UP, UP], -0.5],
    ['a tap that has just ended', [UP, UP, UP, UP, UP, NONE], -0.75],
    ['a tap that is long over', [UP, UP, UP, UP, UP, NONE, NONE, NONE], 0],
  ])('gives spin, and its cue, by the swing of %s', (_, moves, share) => {
    const { state, types } = hit(moves);
    expect(state.spin).toBeCloseTo(324 * share);
    expect(types.map((type) => ui.cues[type].sound)).toEqual(share ? ['paddle', 'curve'] : ['paddle']);
  });

  it('gives none in classic, or from a paddle that pushes against a wall', () => {
    expect(hit([DOWN, DOWN, DOWN, DOWN], 'classic').types).toEqual(['paddle']);
    const state = rally({ x: 40, y: 10, vx: -300, vy: 0 }, { paddles: [10, 10] });
    while (state.ball.vx < 0) rules.step(state, { commands: [UP, NONE] });
    expect(state.spin).toBe(0);
  });

  it('swings a ball out, and then bends it the way that the paddle moved', () => {
    const { ball, spin } = hit([DOWN, DOWN, DOWN, DOWN]).state;
    const heights = flightOf({ ...ball, y: 60 }, spin).map(({ y }) => y - 60);
    expect(Math.min(...heights)).toBeLessThan(-5);
    expect(heights.at(-1)).toBeGreaterThan(85);
  });

  it('serves without the spin of the ball that was lost', () => {
    const state = rally({ x: 431, y: 10, vx: 200, vy: 0 }, { spin: 50 });
    rules.step(state, STILL);
    expect([state.points, state.spin]).toEqual([[1, 0], 0]);
  });

  it('flies just as the forecast and the trail say, off any walls', () => {
    const number = (min, max) => fc.double({ min, max, noNaN: true });
    const agrees = fc.property(
      ...[number(220, 1200), number(3, 240), number(-1.3, 1.3), fc.constantFrom(-1, -0.5, 0.75, 1)],
      (vx, y, slope, share) => {
        const state = rally({ x: FACE_X[0], y, vx, vy: slope * vx }, { spin: share * vx });
        const forecast = flightOf(state.ball, state.spin);
        const flown = [{ x: FACE_X[0], y }];
        while (state.ball.x + vx / 60 < FACE_X[1] - 0.01) {
          rules.step(state, STILL);
          flown.push({ x: state.ball.x, y: state.ball.y });
        }
        const gap = (path, other) => Math.max(...path.map(({ x, y }, i) => Math.hypot(x - other[i].x, y - other[i].y)));
        expect(gap(flown, forecast)).toBeLessThan(0.001);
        expect(gap(flown.toReversed().slice(1), trailOf(state.ball, state.spin, 200))).toBeLessThan(0.001);
        state.paddles[1] = forecast.at(-1).y;
        while (state.ball.vx > 0) rules.step(state, STILL);
        expect(state.ball.y).toBeCloseTo(forecast.at(-1).y);
      },
    );
    fc.assert(agrees, { seed: 1, numRuns: 200 });
  });
});

describe('players', () => {
  it.each([
    ['ai-hard', 'ai-normal', 28],
    ['ai-normal', 'ai-easy', 22],
    ['ai-evolved', 'ai-easy', 22],
  ])('has %s beat %s', (first, second, least) => {
    const won = playMany(pong, [first, second], 30, { options }).filter(({ winner }) => winner === 'p1');
    expect(won.length).toBeGreaterThanOrEqual(least);
  });

  it('has hard curve the ball, and show the flight that it will give it', () => {
    const match = matchOf(pong, ['ai-hard', 'ai-hard'], 2, options);
    const { state, controllers } = match;
    const labels = new Set();
    let said: ReturnType<(typeof controllers)[0]['explain']>[0];
    while (!match.over) {
      if (state.ball.vx < 0 && state.ball.x > 200) [said] = controllers[0].explain(state);
      const [before] = state.returns;
      match.step();
      if (state.returns[0] === before) continue;
      labels.add(said.label);
      if (said.label === 'curve') expect(state.spin).not.toBe(0);
      // The slope's noise moves a landing by up to 20.
      expect(Math.abs(said.path.at(-1).y - arrivalOf(state.ball, state.spin))).toBeLessThan(20);
    }
    expect([...labels].sort()).toEqual(['aim', 'curve']);
  });

  it('tells a bot of spin and swings, on either side', () => {
    const state = rally({ x: 100, y: 50, vx: 300, vy: 10 }, { spin: -80, swings: [-3, 1] });
    expect(observer.constants(state)).toMatchObject({ ball: { gain: 1.08 }, spin: { fade: 200 } });
    expect(observer.observe(state, 1)).toMatchObject({
      ball: { x: 332, vx: -300, spin: -80 },
      paddle: { swing: 1 },
      opponent: { swing: -3 },
    });
  });
});

describe('view', () => {
  afterEach(() => vi.useRealTimers());

  it.each(LOOKS)('leaves an arc behind a curve, unless calm (%o)', (look) => {
    const { state } = hit([DOWN, DOWN, DOWN, DOWN]);
    while (state.ball.x < 190) rules.step(state, STILL);
    const [busy, calm] = [false, true].map((calm) => picture(pong, state, { look, calm }).glyphs);
    expect(busy.filter((glyph, at) => glyph !== calm[at]).length).toBeGreaterThan(8);
    expect(calm).toEqual(picture(pong, { ...state, spin: 0 }, { look, calm: true }).glyphs);
  });

  it('counts curves without ending the rally', () => {
    const stats = {};
    for (const type of ['paddle', 'curve', 'wall', 'paddle'])
      ui.view.stats.count(stats, { type, x: 0, y: 0, value: 1 });
    expect(ui.view.stats.describe(stats, hit([NONE]).state)).toEqual(['Longest rally 2', 'Curves 0–1']);
  });

  it.each([
    ['blocks', 9000],
    ['pixels', 25_000],
    ['ascii', 6000],
  ])('in %s sends at most %d bytes a second', async (graphics, limit) => {
    vi.useFakeTimers();
    const terminal = { look: COLOR, kitty: new Kitty(), settings: { graphics } };
    const you = await play(pong, ['ai-hard', 'ai-hard'], { options }, terminal);
    await you.wait(30_000);
    expect(Buffer.byteLength(you.link.writes.join('')) / 30).toBeLessThan(limit);
  });
});
