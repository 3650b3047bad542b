import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { createMatch, matchFromMessages } from '../../src/library/index.ts';
import { followExactly } from '../support/forward.ts';

const [pong, bricks, pacman] = GAMES;

it.each([
  [pong, ['ai-hard', 'ai-normal'], { mode: 'spin' }, 1],
  [pong, ['ai-easy', 'ai-normal'], {}, 0],
  [bricks, ['ai-easy'], { endless: 1 }, 0],
  [bricks, ['ai-normal'], { mode: 'campaign', level: 9 }, 0],
  [pacman, ['ai-normal', 'classic'], {}, 0],
  [pacman, ['ai-normal', 'team'], { maze: 'random', level: 5 }, 1],
  [pacman, ['ai-normal', 'random'], { mode: 'rush', maze: 'orchard' }, 0],
])('follows the real match until chance plays a part: %#', (game, names, options, seat) => {
  expect(followExactly(game, names, 3, options, { seat, every: 23, span: 200, maxTicks: 5000 })).toBeGreaterThan(1000);
});

it('foresees the classic ghosts, and leaves the messages and its own forks alone', () => {
  const real = createMatch('pacman', { seed: 5 });
  real.step({ p1: 'right' }, 100);
  const [hello, state] = [real.hello(), real.observe()];
  const model = matchFromMessages(hello, state, { seats: { ghosts: 'classic' } });
  const before = [structuredClone(state), model.observe()];
  model.fork(2).step({ p1: 'up' }, 50);
  expect([state, model.observe()]).toEqual(before);
  for (const match of [real, model]) match.step({ p1: 'up' }, 600);
  expect(model.observe()).toEqual(real.observe());
});

it.each(GAMES)('is never told the chance of $rules.id', ({ rules, observer }) => {
  const state = rules.create(1, Object.fromEntries(rules.options.map((option) => [option.name, option.default])));
  const told = (one) => [observer.constants(one), observer.observe(one, 0)];
  expect(told(rules.clone(state, 99))).toEqual(told(state));
});

it('says what is wrong with its messages', () => {
  const match = createMatch('pong');
  expect(() => matchFromMessages(match.observe(), match.hello())).toThrow('whose type is "hello"');
  expect(() => matchFromMessages(match.hello(), { ...match.observe(), ball: {} })).toThrow(
    'not a whole state message of Pong',
  );
});
