import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NONE } from '../../../src/engine/command.ts';
import { bricks } from '../../../src/games/bricks/index.ts';
import { countBricks, PLACES } from '../../../src/games/bricks/wall.ts';
import { median } from '../../bench/figures.ts';
import { COLOR, matchOf, PLAIN, picture, playMany } from '../../support/games.ts';

function inPlay(ball, { places = [0], ...rest } = {}) {
  const wall = PLACES.map((_, place) => Number(places.includes(place)));
  return {
    ...bricks.rules.create(1, { endless: 0 }),
    phase: 'play',
    ball,
    paddle: 100,
    wall,
    bricks: places.length,
    ...rest,
  };
}

function stepped(state, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) bricks.rules.step(state, { commands: [NONE] });
  return state;
}

describe('rules', () => {
  it('starts with 20 to 40 bricks, and serves at 150, never flatter than 15', () => {
    const states = Array.from({ length: 300 }, (_, seed) => stepped(bricks.rules.create(seed, { endless: 0 })));
    for (const { wall, ball } of states) {
      expect(countBricks(wall)).toBeGreaterThanOrEqual(20);
      expect(countBricks(wall)).toBeLessThanOrEqual(40);
      expect(Math.abs(ball.vy)).toBeGreaterThanOrEqual(15);
      expect(Math.abs(ball.vy)).toBeLessThanOrEqual(50);
    }
    expect(new Set(states.map(({ ball }) => ball.vx))).toEqual(new Set([150, -150]));
  });

  it.each([
    [109, 30, 80],
    [91, 45, -20],
    [117, 140, 150],
  ])('adds the offset to the vertical speed: y %d, vy %d gives %d', (y, vy, after) => {
    const { ball } = stepped(inPlay({ x: 13.001, y, vx: -150, vy }));
    expect(ball.vx).toBe(150);
    expect(ball.vy).toBeCloseTo(after, 1);
  });

  it('bounces off the face that it hit', () => {
    const { x, y } = PLACES[5];
    const front = stepped(inPlay({ x: x - 10, y, vx: 150, vy: 20 }, { places: [5, 30] }));
    expect([front.score, front.ball.vx, front.ball.vy]).toEqual([1, -150, 20]);
    const top = stepped(inPlay({ x, y: y - 12, vx: 150, vy: 150 }, { places: [5, 30] }));
    expect([top.score, top.ball.vx, top.ball.vy]).toEqual([1, 150, -150]);
  });

  it('never leaves the ball inside a brick or outside the field, however fast', () => {
    const stays = fc.property(fc.nat(500), fc.integer({ min: 1, max: 200 }), (seed, level) => {
      const match = matchOf(bricks, [], seed, { endless: 1 });
      match.state.level = level;
      while (match.ticks < 600 && !match.over) {
        match.step();
        const { ball, wall } = match.state;
        const overlaps = ({ x, y, width, height }) =>
          Math.abs(ball.x - x) < width / 2 + 2.99 && Math.abs(ball.y - y) < height / 2 + 2.99;
        expect(PLACES.some((box, place) => wall[place] && overlaps(box))).toBe(false);
        expect(ball.x < 429.01 && ball.y > 2.99 && ball.y < 240.01).toBe(true);
      }
    });
    fc.assert(stays, { seed: 1, numRuns: 25 });
  });

  it('takes a life for a miss, resets, and serves at 175', () => {
    const state = stepped(inPlay({ x: 1, y: 200, vx: -150, vy: 20 }));
    expect(state).toMatchObject({ lives: 2, phase: 'serve', paddle: 121.5, ball: { x: 216 } });
    expect(Math.abs(stepped(state).ball.vx)).toBe(175);
  });

  it('carries score and lives into a faster level when endless', () => {
    const { x, y } = PLACES[0];
    const state = stepped(inPlay({ x: x - 10, y, vx: 150, vy: 20 }, { endless: true, lives: 2 }), 3);
    expect(state).toMatchObject({ level: 2, score: 1, lives: 2, phase: 'play' });
    expect(Math.abs(state.ball.x - 216)).toBeCloseTo((175 / 60) * 1.08);
  });
});

it('has normal and hard clear 200 levels, hard in at most 60% of the time, and easy lose lives', () => {
  const [easy, normal, hard] = ['ai-easy', 'ai-normal', 'ai-hard'].map((name) => playMany(bricks, [name], 200));
  expect([...normal, ...hard].every(({ cleared }) => cleared)).toBe(true);
  expect(median(hard.map(({ ticks }) => ticks)) / median(normal.map(({ ticks }) => ticks))).toBeLessThanOrEqual(0.6);
  expect(median(easy.map(({ lives }) => lives))).toBeLessThan(2);
});

it.each([
  [PLAIN, /^## ## ## ?$/, /^ *$/],
  [COLOR, /^██ ██ ██ ?$/, /^([▀▄])\1 \1\1 \1\1 ?$/],
])('shows every brick the same size and apart at 80x24 (%o)', (look, brickRow, gapRow) => {
  const full = inPlay({ x: 100, y: 100, vx: 1, vy: 1 }, { places: [...PLACES.keys()] });
  const rows = picture(bricks, full, { look }).rows().slice(1, 23);
  for (const [y, row] of rows.entries()) expect(row.slice(70, 79)).toMatch(y % 2 ? gapRow : brickRow);
});
