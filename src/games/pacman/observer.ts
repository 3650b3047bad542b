import { type Command, DIRECTION_NAMES, type Direction, directionOf, NONE, OPPOSITE } from '../../engine/command.ts';
import type { Observer } from '../game.ts';
import { queriesFor } from './mazes/queries.ts';
import { restore } from './restore.ts';
import { levelRules } from './rules/levels.ts';
import { COLUMNS, FOOD_GLYPHS, type Maze, ROWS, TILE, type Tile } from './rules/maze.ts';
import { isChoosing, legalExits } from './rules/movement.ts';
import {
  DEATH_TICKS,
  DOTS_PER_RISE,
  dotPoints,
  HALF_NAMES,
  LEVEL_TICKS,
  MEDALS,
  medalFor,
  RUSH_TICKS,
  type Rush,
} from './rules/rush.ts';
import { GHOST_NAMES, type Ghost, isScatter, type Pacman, type PacmanState } from './rules/state.ts';

const FOOD_CODES = [...FOOD_GLYPHS].map((glyph) => glyph.charCodeAt(0));
const ASCII = new TextDecoder();
const named = (directions: readonly Direction[]): string[] => directions.map((direction) => DIRECTION_NAMES[direction]);

function pairOf(maze: Maze, tile: Tile): number[] {
  const { x, y } = maze.tiles[tile];
  return [x, y];
}

function pacmanOf(maze: Maze, { x, y, heading, tile, credit, wanted, stall }: Pacman): object {
  return {
    x: x >> 3,
    y: y >> 3,
    px: x,
    py: y,
    direction: DIRECTION_NAMES[heading],
    exits: named(maze.exits[tile]),
    wanted: DIRECTION_NAMES[wanted],
    credit,
    stall,
  };
}

function ghostOf(maze: Maze, ghost: Ghost, index: number): object {
  const { x, y, mode, frightened, next, reversing, heading, credit, dots } = ghost;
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
    next: steered ? pairOf(maze, next) : null,
    exits: steered ? named(reversing ? [OPPOSITE[heading]] : legalExits(maze, ghost)) : [],
    reversing,
    credit,
    dots,
  };
}

/** In the shape of the maze, which is quicker to write and to read than a list of places. */
function foodRows({ tiles, rows }: Maze, food: Uint8Array): string[] {
  const codes = new Uint8Array(COLUMNS * ROWS).fill(FOOD_CODES[0]);
  for (let tile = 0; tile < food.length; tile++)
    codes[tiles[tile].y * COLUMNS + tiles[tile].x] = FOOD_CODES[food[tile]];
  const text = ASCII.decode(codes);
  return rows.map((_, y) => text.slice(y * COLUMNS, (y + 1) * COLUMNS));
}

const RUSH_CONSTANTS = {
  ticks: RUSH_TICKS,
  deathTicks: DEATH_TICKS,
  levelTicks: LEVEL_TICKS,
  dotsPerRise: DOTS_PER_RISE,
  medals: Object.fromEntries(MEDALS.map(({ name, score }) => [name, score])),
};

function rushOf(rush: Rush, score: number): object {
  const { timeLeft, streak, deaths, refills, cleared } = rush;
  return {
    timeLeft,
    dotPoints: dotPoints(rush),
    streak,
    deaths,
    refills,
    cleared: HALF_NAMES.filter((_, half) => cleared[half]),
    medal: medalFor(score)?.name ?? null,
  };
}

function constants({ maze, rush }: PacmanState): object {
  return {
    maze: maze.rows,
    tileSize: TILE,
    noUpTiles: maze.noUpTiles.map((tile) => pairOf(maze, tile)),
    fruitTiles: maze.fruitTiles.map((tile) => pairOf(maze, tile)),
    levels: Array.from({ length: 21 }, (_, index) => levelRules(index + 1)),
    ...(rush && { rush: RUSH_CONSTANTS }),
  };
}

/** Both seats see everything. */
function observe(state: PacmanState): object {
  const { maze, pacman, ghosts, food, score, lives, level, frightLeft, fruitLeft, rush } = state;
  return {
    pacman: pacmanOf(maze, pacman),
    ghosts: ghosts.map((ghost, index) => ghostOf(maze, ghost, index)),
    food: foodRows(maze, food),
    score,
    lives,
    level,
    frightLeft,
    fruitLeft,
    scatter: isScatter(state),
    phase: state.phase,
    wave: state.wave,
    waveTicks: state.waveTicks,
    ghostsEaten: state.ghostsEaten,
    house: { hungryTicks: state.hungryTicks, sharedDots: state.sharedDots, elroyWaits: state.elroyWaits },
    ...(rush && { rush: rushOf(rush, score) }),
  };
}

/** Pac-Man remembers any turn, so only a ghost can name an illegal way. */
function isIllegal({ maze, ghosts }: PacmanState, seat: number, command: Command): boolean {
  return (
    seat === 1 &&
    ghosts.some((ghost, index) => {
      const wish = directionOf(command, index);
      return wish !== NONE && !ghost.reversing && isChoosing(maze, ghost) && !legalExits(maze, ghost).includes(wish);
    })
  );
}

export const observer: Observer<PacmanState> = {
  constants,
  observe,
  restore,
  isIllegal,
  maze: ({ maze }) => queriesFor(maze),
};
