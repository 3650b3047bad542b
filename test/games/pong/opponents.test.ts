import { describe, expect, it } from 'vitest';
import { NONE } from '../../../src/engine/command.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { pong } from '../../../src/games/pong/index.ts';
import { OPPONENTS } from '../../../src/games/pong/opponents.ts';
import { matchOf } from '../../support/games.ts';
import { sum } from '../../support/numbers.ts';
import { HINTED, tapperScores, tapperWins } from '../../support/tapper.ts';

const SETUP = { mode: 'spin', firstSeed: 5000 };

describe.each(OPPONENTS)('$strategy.name', ({ strategy, hint }) => {
  it('has words that fit the screens', () => {
    expect(strategy.name).toMatch(/^[A-Za-z]{1,12}$/);
    expect(strategy.summary).toMatch(/^.{1,50}$/);
    expect(hint).toMatch(/^.{1,60}$/);
  });

  it('gives more points to a player who takes the hint', () => {
    const [plain, hinted] = [{}, HINTED[strategy.name]].map((tactic) => {
      const scores = tapperScores(strategy, { ...SETUP, matches: 120, tactic });
      return sum(scores.map(([own]) => own)) / sum(scores.flat());
    });
    expect(hinted).toBeGreaterThan(plain + 0.03);
  });

  it.each([0, 1])('takes over seat %d in a rally, leaves the state alone, and goes where it says', (seat) => {
    const match = matchOf(pong, [], 3, { mode: 'spin' });
    match.run(333);
    const controller = strategy.create(createRandom(1), seat);
    match.controllers[seat] = controller;
    const { state } = match;
    const gaps = [];
    while (!match.over) {
      const [before, copy] = [state.returns[seat], pong.rules.clone(state)];
      const commands = match.controllers.map((each) => each.decide(state));
      const [{ target }] = controller.explain(state);
      if (JSON.stringify(state) !== JSON.stringify(copy)) expect(state).toEqual(copy);
      match.apply({ commands });
      if (state.returns[seat] > before) gaps.push(Math.abs(target.y - state.paddles[seat]));
    }
    expect(gaps.filter((gap) => gap <= 2).length).toBeGreaterThan(gaps.length / 2);
  });
});

it.each([
  [0, 18],
  [7, 5],
])('has opponent %d see a ball %d ticks late', (index, ticks) => {
  const controller = OPPONENTS[index].strategy.create(createRandom(1), 1);
  const state = pong.rules.create(1, { mode: 'spin', points: 5 });
  controller.decide(state);
  const moves = Array.from({ length: 20 }, () =>
    controller.decide({ ...state, ball: { x: 100, y: 20, vx: 220, vy: 0 } }),
  );
  expect(moves.findIndex((move) => move !== NONE)).toBe(ticks);
});

it('has the tapper beat the first, and lose to the last', () => {
  expect(tapperWins(OPPONENTS[0].strategy, SETUP)).toBeGreaterThanOrEqual(90);
  expect(tapperWins(OPPONENTS[7].strategy, SETUP)).toBeLessThanOrEqual(15);
});
