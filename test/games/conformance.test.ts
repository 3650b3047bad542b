// What every game and every controller must do. A new game is tested by being in the list.

import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS, NONE } from '../../src/engine/command.ts';
import { createControllers, Match } from '../../src/engine/match.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { winnerOf } from '../../src/engine/rules.ts';
import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { Cells } from '../../src/gfx/cells.ts';
import { sceneOf } from '../../src/screens/scene.ts';
import { tally } from '../design/tally.ts';
import { COLOR, everyMode, LOOKS, liveMatch, matchOf, PIXELS, picture, STOPPED_CLOCK } from '../support/games.ts';

function deepFreeze(value) {
  if (typeof value !== 'object' || ArrayBuffer.isView(value)) return value;
  for (const child of Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}

describe.each(everyMode([...GAMES, tally]))('$title', (game) => {
  const { rules } = game;
  const cases = game.controllers.flatMap((seat, index) =>
    seat.strategies.map((strategy) => {
      const names = game.controllers.map((other) => (other === seat ? strategy.name : other.strategies[0].name));
      return { title: `${rules.seats[index].id} ${strategy.name}`, index, strategy, names };
    }),
  );

  describe.each(cases)('$title', ({ index, strategy, names }) => {
    it('plays the same match from the same seed', () => {
      const [first, again] = [5, 5].map((seed) => matchOf(game, names, seed));
      for (const match of [first, again]) match.run(strategy.thinksHard ? 700 : 2000);
      expect(again.state).toEqual(first.state);
    });

    it('takes over at any tick, and leaves the state alone', () => {
      const takesOver = fc.property(fc.nat(1000), fc.nat(1500), (seed, tick) => {
        const match = matchOf(game, [], seed);
        match.run(tick);
        const strategies = standIns(game).with(index, strategy);
        const controller = createControllers(strategies, seed)[index];
        match.controllers[index] = controller;
        for (let i = 0; i < 20 && !match.over; i++) {
          const frozen = deepFreeze(rules.clone(match.state));
          expect(Number.isInteger(controller.decide(frozen))).toBe(true);
          expect(JSON.stringify(frozen)).toBe(JSON.stringify(match.state));
          match.step();
        }
      });
      fc.assert(takesOver, { seed: 1, numRuns: 6 });
    });

    it('comes to an end', () => {
      // The highest options: the best Pac-Man takes hours to reach the last level by himself.
      // For those that search, the usual lives and points are enough, and much quicker.
      const raised = rules.options.filter(({ name }) => name === 'level' || !strategy.thinksHard);
      const highest = raised.map((option) => [option.name, option.range?.[1] ?? option.default]);
      const match = matchOf(game, names, 3, Object.fromEntries(highest));
      match.run(500_000);
      expect(match.over).toBe(true);
    });
  });

  it('has clones that go on identically, and share nothing with their original', () => {
    const goesOn = fc.property(fc.nat(1000), fc.nat(2000), (seed, tick) => {
      const match = matchOf(game, [], seed);
      match.run(tick);
      const copy = rules.clone(match.state);
      const before = JSON.stringify(copy);
      const log = [];
      while (log.length < 600 && !match.over) {
        log.push(match.controllers.map((controller) => controller.decide(match.state)));
        match.apply({ commands: log.at(-1) }, []);
      }
      expect(JSON.stringify(copy)).toBe(before);
      for (const commands of log) rules.step(copy, { commands });
      expect(copy).toEqual(match.state);
    });
    fc.assert(goesOn, { seed: 1, numRuns: 10 });
  });

  it('has reseeded clones that differ in their chance alone', () => {
    const { state } = matchOf(game, []);
    const [one, same, other] = [7, 7, 8].map((reseed) => rules.clone(state, reseed));
    expect(one).toEqual(same);
    expect(one).not.toEqual(other);
    expect({ ...one, random: state.random }).toEqual(state);
  });

  it('changes nothing once it is over', () => {
    const match = matchOf(game, ['ai-easy']);
    match.run(500_000);
    const { ticks } = match;
    const [before, events] = [rules.clone(match.state), []];
    for (const command of DIRECTIONS) {
      for (const waiting of [false, true]) rules.step(match.state, { commands: [command, command], waiting }, events);
      match.step();
    }
    expect([match.state, events, match.ticks]).toEqual([before, [], ticks]);
  });

  it.each([5, 7, -1, 0.5, Number.NaN, undefined])('takes the command %d for none', (command) => {
    const [spoilt, still] = [command, NONE].map((each) => {
      const match = new Match(rules, 1, defaultOptions(rules.options));
      for (let tick = 0; tick < 200; tick++) match.apply({ commands: rules.seats.map(() => each) });
      return match.state;
    });
    expect(spoilt).toEqual(still);
  });

  it('gives each seat its return, and a winner only in a duel that is over', () => {
    const match = matchOf(game, ['ai-easy']);
    expect([rules.returns(match.state), winnerOf(rules, match.state)]).toEqual([rules.seats.map(() => 0), undefined]);
    match.run(500_000);
    expect(rules.returns(match.state)[0]).not.toBe(0);
    expect(winnerOf(rules, match.state)).toBe(rules.kind === 'duel' ? 1 : undefined);
  });

  it('draws something that moves', () => {
    const match = matchOf(game, []);
    const field = () => picture(game, match.state).rows().slice(1);
    const before = field();
    match.run(200);
    expect(field()).not.toEqual(before);
  });

  it('draws each frame as if it were the first', () => {
    const live = liveMatch(
      game,
      ['ai-easy', ...standIns(game).slice(1).map(playerName)],
      { speed: 8, loops: true },
      STOPPED_CLOCK,
    );
    const [used, labels] = [new Cells(80, 24, COLOR), { names: ['one', 'two'], hints: [] }];
    for (let frame = 0; frame < 800; frame++) {
      live.advance();
      const fresh = new Cells(80, 24, COLOR);
      for (const cells of [used, fresh]) game.ui.view.draw(cells, sceneOf(live, labels));
      const differing = ['glyphs', 'inks', 'papers'].filter((part) => !isDeepStrictEqual(used[part], fresh[part]));
      expect(differing, `frame ${frame}`).toEqual([]);
    }
  });

  it('differs from seed to seed', () => {
    const matches = [1, 2].map((seed) => matchOf(game, [], seed));
    for (const match of matches) match.run(1500);
    expect({ ...matches[0].state, random: 0 }).not.toEqual({ ...matches[1].state, random: 0 });
  });

  it('draws at any size and in any look, with every seat named', () => {
    const { width, height } = game.ui.view.minSize(matchOf(game, []).state);
    const sizes = fc.record({
      width: fc.integer({ min: width, max: 250 }),
      height: fc.integer({ min: height, max: 70 }),
    });
    const draws = fc.property(sizes, fc.constantFrom(...LOOKS, PIXELS), fc.nat(1500), (size, look, tick) => {
      const match = matchOf(game, []);
      match.run(tick);
      const text = picture(game, deepFreeze(match.state), { ...size, look })
        .rows()
        .join('');
      for (const name of ['one', 'two'].slice(0, rules.seats.length)) expect(text).toContain(name);
      if (look.ascii) expect(text).toMatch(/^[ -~]*$/);
    });
    fc.assert(draws, { seed: 1, numRuns: 40 });
  });

  it('offers easy, normal and hard in its first seat', () => {
    const names = game.controllers[0].strategies.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['ai-easy', 'ai-normal', 'ai-hard']));
  });
});
