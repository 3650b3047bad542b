// What every game and every controller must do. A new game is tested by being in the list.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createControllers } from '../../src/engine/match.ts';
import { standIn } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/index.ts';
import { LOOKS, matchOf, picture } from '../support/games.ts';

function deepFreeze(value) {
  if (typeof value !== 'object' || ArrayBuffer.isView(value)) return value;
  for (const child of Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}

describe.each(GAMES)('$id', (game) => {
  const cases = game.seats.flatMap((seat, index) =>
    seat.strategies.map((strategy) => {
      const names = game.seats.map((other) => (other === seat ? strategy.name : other.strategies[0].name));
      return { title: `${seat.id} ${strategy.name}`, index, strategy, names };
    }),
  );

  describe.each(cases)('$title', ({ index, strategy, names }) => {
    it('plays the same match from the same seed', () => {
      const [first, again] = [5, 5].map((seed) => matchOf(game, names, seed));
      for (const match of [first, again]) match.run(2000);
      expect(again.state).toEqual(first.state);
    });

    it('takes over at any tick, and leaves the state alone', () => {
      const takesOver = fc.property(fc.nat(1000), fc.nat(1500), (seed, tick) => {
        const match = matchOf(game, [], seed);
        match.run(tick);
        const strategies = game.seats.map((seat, place) => (place === index ? strategy : standIn(seat)));
        const controller = createControllers(strategies, seed)[index];
        match.controllers[index] = controller;
        for (let i = 0; i < 20 && !match.over; i++) {
          const frozen = deepFreeze(game.clone(match.state));
          expect(Number.isInteger(controller.decide(frozen))).toBe(true);
          expect(JSON.stringify(frozen)).toBe(JSON.stringify(match.state));
          match.step();
        }
      });
      fc.assert(takesOver, { seed: 1, numRuns: 6 });
    });

    it('comes to an end', () => {
      // The highest options: the best Pac-Man takes hours to reach the last level by himself.
      const highest = game.options.map(({ name, usual, range }) => [name, range?.[1] ?? usual]);
      const match = matchOf(game, names, 3, Object.fromEntries(highest));
      match.run(500_000);
      expect(match.over).toBe(true);
    });
  });

  it('has clones that go on identically, and share nothing with their original', () => {
    const goesOn = fc.property(fc.nat(1000), fc.nat(2000), (seed, tick) => {
      const match = matchOf(game, [], seed);
      match.run(tick);
      const copy = game.clone(match.state);
      const before = JSON.stringify(copy);
      const log = [];
      while (log.length < 600 && !match.over) {
        log.push(match.controllers.map((controller) => controller.decide(match.state)));
        game.step(match.state, log.at(-1), []);
      }
      expect(JSON.stringify(copy)).toBe(before);
      for (const commands of log) game.step(copy, commands);
      expect(copy).toEqual(match.state);
    });
    fc.assert(goesOn, { seed: 1, numRuns: 10 });
  });

  it('differs from seed to seed', () => {
    const matches = [1, 2].map((seed) => matchOf(game, [], seed));
    for (const match of matches) match.run(1500);
    expect({ ...matches[0].state, random: 0 }).not.toEqual({ ...matches[1].state, random: 0 });
  });

  it('draws at any size and in any look, with every seat named', () => {
    const { width, height } = game.view.minSize;
    const sizes = fc.record({
      width: fc.integer({ min: width, max: 250 }),
      height: fc.integer({ min: height, max: 70 }),
    });
    const draws = fc.property(sizes, fc.constantFrom(...LOOKS), fc.nat(1500), (size, look, tick) => {
      const match = matchOf(game, []);
      match.run(tick);
      const text = picture(game, deepFreeze(match.state), { ...size, look })
        .rows()
        .join('');
      for (const name of ['one', 'two'].slice(0, game.seats.length)) expect(text).toContain(name);
      if (look.ascii) expect(text).toMatch(/^[ -~]*$/);
    });
    fc.assert(draws, { seed: 1, numRuns: 40 });
  });

  it('offers easy, normal and hard in its first seat', () => {
    const names = game.seats[0].strategies.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['ai-easy', 'ai-normal', 'ai-hard']));
  });
});
