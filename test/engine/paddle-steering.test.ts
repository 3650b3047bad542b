import { describe, expect, it } from 'vitest';
import { DOWN, DY, UP } from '../../src/engine/command.ts';
import { PaddleSteering } from '../../src/engine/paddle-steering.ts';

function paddle(style, fieldHeight = 10_000) {
  const state = { y: fieldHeight / 2 };
  const steering = new PaddleSteering({ height: 20, stride: 10 / 3, fieldHeight, centre: ({ y }) => y });
  let time = 0;
  const press = (direction, at = time) => steering.press({ direction, style, time: at, speed: 1 });
  const run = (ticks) =>
    Array.from({ length: ticks }, () => {
      const move = DY[steering.decide(state)];
      state.y = Math.max(10, Math.min(fieldHeight - 10, state.y + (move * 10) / 3));
      time += 1000 / 60;
      return '^.v'[move + 1];
    }).join('');
  return { steering, state, press, run };
}

describe('tap', () => {
  it('moves about 3/4 of a paddle for each press, even when they come in one burst', () => {
    const { press, run } = paddle('tap');
    press(UP);
    expect(run(12)).toBe('^^^^^.......');
    for (let i = 0; i < 3; i++) press(DOWN);
    expect(run(17)).toBe(`${'v'.repeat(15)}..`);
  });

  it.each([30, 40, 90])('runs smoothly on repeats every %d ms, and stops within 100 ms', (gap) => {
    const { press, run } = paddle('tap');
    press(DOWN, -gap);
    let moves = '';
    for (let at = 0; at < 2000; at += gap) {
      moves += run(Math.floor((at * 60) / 1000) - moves.length);
      press(DOWN, at);
    }
    expect(moves).toMatch(/^v+$/);
    expect(run(8)).toBe('vvvvvv..');
  });

  it('turns round at once', () => {
    const { press, run } = paddle('tap');
    press(UP);
    run(1);
    press(DOWN);
    expect(run(6)).toBe('vvvvv.');
  });
});

describe('glide', () => {
  it('moves until the opposite key', () => {
    const { press, run } = paddle('glide');
    press(UP);
    expect(run(100)).toMatch(/^\^+$/);
    press(DOWN);
    expect(run(2)).toBe('..');
  });

  it('leaves a wall with one press', () => {
    const { press, run } = paddle('glide', 100);
    press(UP);
    run(50);
    press(DOWN);
    expect(run(2)).toBe('vv');
  });
});

it('follows the newest held key, and goes back to the older one', () => {
  const { steering, press, run } = paddle('hold');
  press(UP);
  press(DOWN);
  expect(run(2)).toBe('vv');
  steering.release(DOWN);
  expect(run(2)).toBe('^^');
  steering.release(UP);
  expect(run(2)).toBe('..');
});

it("goes to the mouse at the paddle's own speed", () => {
  const { steering, state, run } = paddle('tap');
  steering.point(state.y + 20);
  expect(run(8)).toBe('vvvvvv..');
  expect(steering.busy).toBe(false);
});
