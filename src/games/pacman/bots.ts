import { DIRECTION_NAMES, type Direction, OPPOSITE } from '../../engine/command.ts';
import type { BotView } from '../game.ts';
import { levelRules } from './rules/levels.ts';
import { COLUMNS, EXITS, MAZE, ROWS, TILE, TILES } from './rules/maze.ts';
import { legalExits, NO_UP_TILES } from './rules/movement.ts';
import { GHOST_NAMES, type Ghost, isScatter, type Pacman, type PacmanState } from './rules/state.ts';
import { FRUIT_TILES } from './rules/step.ts';

const PAIRS = TILES.map(({ x, y }) => [x, y]);
const PLACES = TILES.map(({ x, y }) => y * COLUMNS + x);
const FOOD_CODES = [...' .o'].map((glyph) => glyph.charCodeAt(0));
const ASCII = new TextDecoder();
const named = (directions: readonly Direction[]): string[] => directions.map((direction) => DIRECTION_NAMES[direction]);

function pacmanOf({ x, y, heading, tile }: Pacman): object {
  return { x: x >> 3, y: y >> 3, px: x, py: y, direction: DIRECTION_NAMES[heading], exits: named(EXITS[tile]) };
}

function ghostOf(ghost: Ghost, index: number): object {
  const { x, y, mode, frightened, next, reversing, heading } = ghost;
  const steered = mode === 'roaming';
  return {
    name: GHOST_NAMES[index],
    x: x >> 3,
    y: y >> 3,
    px: x,
    py: y,
    direction: DIRECTION_NAMES[heading],
    mode,
    frightened,
    next: steered ? PAIRS[next] : null,
    exits: steered ? named(reversing ? [OPPOSITE[heading]] : legalExits(ghost)) : [],
  };
}

/** In the shape of the maze, which is quicker to write and to read than a list of places. */
function foodRows(food: Uint8Array): string[] {
  const codes = new Uint8Array(COLUMNS * ROWS).fill(FOOD_CODES[0]);
  for (let tile = 0; tile < food.length; tile++) codes[PLACES[tile]] = FOOD_CODES[food[tile]];
  const text = ASCII.decode(codes);
  return MAZE.map((_, y) => text.slice(y * COLUMNS, (y + 1) * COLUMNS));
}

export const bots: BotView<PacmanState> = {
  constants: {
    maze: MAZE,
    tileSize: TILE,
    noUpTiles: NO_UP_TILES.map((tile) => PAIRS[tile]),
    fruitTiles: FRUIT_TILES.map((tile) => PAIRS[tile]),
    levels: Array.from({ length: 21 }, (_, index) => levelRules(index + 1)),
  },
  observe: (state) => {
    const { pacman, ghosts, food, score, lives, level, frightLeft, fruitLeft } = state;
    return {
      pacman: pacmanOf(pacman),
      ghosts: ghosts.map(ghostOf),
      food: foodRows(food),
      score,
      lives,
      level,
      frightLeft,
      fruitLeft,
      scatter: isScatter(state),
    };
  },
};
