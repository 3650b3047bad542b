import { createControllers, Match } from '../../src/engine/match.ts';
import { builtInPlayer, builtInStrategy, usualOptions } from '../../src/games/game.ts';
import { Cells } from '../../src/gfx/cells.ts';

export const COLOR = { ascii: false, colors: 256 };
export const PLAIN = { ascii: true, colors: 0 };
export const LOOKS = [
  COLOR,
  { ascii: false, colors: 8 },
  { ascii: false, colors: 0 },
  { ascii: true, colors: 256 },
  PLAIN,
];

export function matchOf(game, names, seed = 1, options = {}) {
  const strategies = game.seats.map((seat, index) => builtInStrategy(seat, names[index] ?? seat.standIn));
  return new Match(game, seed, { ...usualOptions(game), ...options }, createControllers(strategies, seed));
}

export function playMany(game, names, count, { maxTicks = 216_000, options = {} } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const match = matchOf(game, names, index + 1, options);
    match.run(maxTicks);
    return { ...game.result(match.state), ticks: match.ticks, over: match.over };
  });
}

export function setupOf(game, names, { options = {}, ...rest } = {}) {
  const players = names.map((name, index) => name && builtInPlayer(game.seats[index], name));
  return { game, players, options: { ...usualOptions(game), ...options }, seed: 1, speed: 1, ...rest };
}

export function picture(game, state, { width = 80, height = 24, look = PLAIN, ...scene } = {}) {
  const cells = new Cells(width, height, look);
  game.view.draw(cells, { state, effects: [], interludeTicks: 0, names: ['one', 'two'], hints: [], ...scene });
  return cells;
}
