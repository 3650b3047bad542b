import { createControllers, Match } from '../../src/engine/match.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { builtInPlayer, builtInStrategy, standIns } from '../../src/games/players.ts';
import { resultOf } from '../../src/games/report.ts';
import { Cells } from '../../src/gfx/cells.ts';
import { TRUE_COLOR } from '../../src/gfx/color.ts';
import { Clock } from '../../src/live/clock.ts';
import { LiveMatch } from '../../src/live/live-match.ts';

export const COLOR = { ascii: false, colors: 256 };
export const PLAIN = { ascii: true, colors: 0 };
export const PIXELS = { ascii: false, colors: TRUE_COLOR, cellSize: { width: 9, height: 18 } };
/** The looks that are all characters. */
export const LOOKS = [
  { ascii: false, colors: TRUE_COLOR },
  COLOR,
  { ascii: false, colors: 8 },
  { ascii: false, colors: 0 },
  { ascii: true, colors: 256 },
  PLAIN,
];

/** Each game, and each other mode and a random maze as a game with those for its defaults. */
export function everyMode(games) {
  return games.flatMap((game) => {
    const { id, options } = game.rules;
    const modes = options.find(({ name }) => name === 'mode')?.words.slice(1) ?? [];
    const variants = [
      ...modes.map((mode) => ({ mode })),
      ...(options.some(({ name }) => name === 'maze') ? [{ maze: 'random' }] : []),
    ];
    const variantOf = (given) => {
      const defaults = defaultOptions(options, given);
      const changed = options.map((option) => ({ ...option, default: defaults[option.name] }));
      return { ...game, title: `${id} ${Object.values(given)}`, rules: { ...game.rules, options: changed } };
    };
    return [{ ...game, title: id }, ...variants.map(variantOf)];
  });
}

export function matchOf(game, names, seed = 1, options = {}) {
  const strategies = standIns(game).map((standIn, seat) => builtInStrategy(game, seat, names[seat] ?? standIn.name));
  return new Match(game.rules, seed, defaultOptions(game.rules.options, options), createControllers(strategies, seed));
}

export function playMany(game, names, count, { maxTicks = 216_000, options = {} } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const match = matchOf(game, names, index + 1, options);
    match.run(maxTicks);
    return { ...resultOf(game, match.state), ticks: match.ticks, over: match.over };
  });
}

export function setupOf(game, names, { options = {}, ...rest } = {}) {
  const players = names.map((name, index) => name && builtInPlayer(game, index, name));
  return { game, players, options: defaultOptions(game.rules.options, options), seed: 1, speed: 1, ...rest };
}

/** For a test that calls `advance` itself. */
export const STOPPED_CLOCK = { wake() {}, hurry() {}, remove() {} };

export function liveMatch(game, names, setup = {}, clock = new Clock()) {
  return new LiveMatch(setupOf(game, names, setup), { clock });
}

export function picture(game, state, { width = 80, height = 24, look = PLAIN, ...scene } = {}) {
  const cells = new Cells(width, height, look);
  game.ui.view.draw(cells, { state, effects: [], interludeTicks: 0, names: ['one', 'two'], hints: [], ...scene });
  return cells;
}
