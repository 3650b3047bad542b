import { DIRECTION_NAMES, type Direction, OPPOSITE } from '../../engine/command.ts';
import type { BotView } from '../game.ts';
import { levelRules } from './rules/levels.ts';
import { DOT, ENERGIZER, EXITS, MAZE, TILE, TILES } from './rules/maze.ts';
import { legalExits, NO_UP_TILES } from './rules/movement.ts';
import { type Actor, GHOST_NAMES, type Ghost, isScatter, type PacmanState } from './rules/state.ts';
import { FRUIT_TILES } from './rules/step.ts';

const PAIRS = TILES.map(({ x, y }) => [x, y]);
const named = (directions: readonly Direction[]): string[] => directions.map((direction) => DIRECTION_NAMES[direction]);

function placeOf({ x, y, heading }: Actor): object {
  return { x: x >> 3, y: y >> 3, px: x, py: y, direction: DIRECTION_NAMES[heading] };
}

function ghostOf(ghost: Ghost, index: number): object {
  const { mode, frightened, next, reversing, heading } = ghost;
  const steered = mode === 'roaming';
  const exits = !steered ? [] : reversing ? [OPPOSITE[heading]] : legalExits(ghost);
  return {
    name: GHOST_NAMES[index],
    ...placeOf(ghost),
    mode,
    frightened,
    next: steered ? PAIRS[next] : null,
    exits: named(exits),
  };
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
      pacman: { ...placeOf(pacman), exits: named(EXITS[pacman.tile]) },
      ghosts: ghosts.map(ghostOf),
      dots: PAIRS.filter((_, tile) => food[tile] === DOT),
      energizers: PAIRS.filter((_, tile) => food[tile] === ENERGIZER),
      ...{ score, lives, level, frightLeft, fruitLeft, scatter: isScatter(state) },
    };
  },
};
