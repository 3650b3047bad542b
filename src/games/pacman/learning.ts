import { DIRECTIONS, DX, DY, NONE } from '../../engine/command.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { along, FULL, type ObservationEncoder, type SeatLearning, unit } from '../learning.ts';
import { pixels } from './pixels.ts';
import { LAST_LEVEL, PERFECT_SCORE } from './rules/levels.ts';
import { COLUMNS, ENERGIZER, type Maze, NOWHERE, ROWS, TILE, type Tile } from './rules/maze.ts';
import { legalExits } from './rules/movement.ts';
import { FAR } from './rules/paths.ts';
import { RUSH_TICKS } from './rules/rush.ts';
import {
  type Actor,
  GHOST_NAMES,
  type Ghost,
  isDangerous,
  isEaten,
  isEdible,
  isScatter,
  type PacmanState,
} from './rules/state.ts';

type VectorEncoder = ObservationEncoder<PacmanState, Float32Array>;

const LONG_TICKS = 10 * TICKS_PER_SECOND;
const MANY_LIVES = 5;
const MATCH_NUMBERS = 7;
const ACTOR_NUMBERS = 4;
const GHOST_NUMBERS = ACTOR_NUMBERS + 1;
const FIRST_GHOST = MATCH_NUMBERS + ACTOR_NUMBERS;
const SHARED_NUMBERS = FIRST_GHOST + GHOST_NAMES.length * GHOST_NUMBERS;
const WAY_NUMBERS = 6;
const PLANE = ROWS * COLUMNS;
const PLANES = { open: 0, food: 1, fruit: 2, pacman: 3, ghosts: 4, frightened: 8 } as const;

/** 1 on the spot, a half at four tiles, and nearly 0 far away. */
const nearness = (tiles: number): number => (tiles === FAR ? 0 : 4 / (4 + tiles));

/** 1 if it kills, -1 if it can be eaten, and 0 if it is in the house or has been eaten. */
const threatOf = (ghost: Ghost): number => (ghost.mode === 'house' || isEaten(ghost) ? 0 : ghost.frightened ? -1 : 1);

function writeActor({ x, y, heading }: Actor, out: Float32Array, at: number): void {
  out[at] = along(x, COLUMNS * TILE);
  out[at + 1] = along(y, ROWS * TILE);
  out[at + 2] = DX[heading];
  out[at + 3] = DY[heading];
}

function writeShared(state: PacmanState, out: Float32Array, at: number): void {
  const { ghosts, rush } = state;
  out[at] = state.foodLeft / state.maze.foodCount;
  out[at + 1] = unit(state.frightLeft / LONG_TICKS);
  out[at + 2] = unit(state.fruitLeft / LONG_TICKS);
  out[at + 3] = isScatter(state) ? 1 : 0;
  out[at + 4] = unit(state.lives / MANY_LIVES);
  out[at + 5] = state.level / LAST_LEVEL;
  out[at + 6] = rush ? rush.timeLeft / RUSH_TICKS : 0;
  writeActor(state.pacman, out, at + MATCH_NUMBERS);
  for (let index = 0; index < ghosts.length; index++) {
    const from = at + FIRST_GHOST + index * GHOST_NUMBERS;
    writeActor(ghosts[index], out, from);
    out[from + ACTOR_NUMBERS] = threatOf(ghosts[index]);
  }
}

function foodDistance({ maze, food }: PacmanState, from: Tile): number {
  const tiles = maze.paths.nearestFirst(from);
  for (let at = 0; at < tiles.length; at++) if (food[tiles[at]]) return maze.paths.distancesFrom(from)[tiles[at]];
  return FAR;
}

/** What lies still, as seen from each tile beside Pac-Man. */
function noteFood(state: PacmanState, ways: number[]): void {
  const { maze, food, pacman } = state;
  ways.fill(0);
  for (const way of maze.exits[pacman.tile]) {
    const tile = maze.neighbour(pacman.tile, way);
    const distances = maze.paths.distancesFrom(tile);
    const at = (way - 1) * WAY_NUMBERS;
    let energizer = FAR;
    for (const place of maze.energizers) if (food[place]) energizer = Math.min(energizer, distances[place]);
    ways[at] = 1;
    ways[at + 1] = nearness(foodDistance(state, tile));
    ways[at + 2] = nearness(energizer);
    ways[at + 5] = state.fruitLeft > 0 ? nearness(distances[maze.fruitTiles[0]]) : 0;
  }
}

function noteGhosts({ maze, ghosts, pacman }: PacmanState, ways: number[]): void {
  for (const way of maze.exits[pacman.tile]) {
    const distances = maze.paths.distancesFrom(maze.neighbour(pacman.tile, way));
    const at = (way - 1) * WAY_NUMBERS;
    let danger = FAR;
    let prey = FAR;
    for (const ghost of ghosts) {
      if (isEdible(ghost)) prey = Math.min(prey, distances[ghost.tile]);
      else if (isDangerous(ghost)) danger = Math.min(danger, distances[ghost.tile]);
    }
    ways[at + 3] = nearness(danger);
    ways[at + 4] = nearness(prey);
  }
}

/** All that `noteFood` depends on. Food goes only as the score rises, and otherwise comes only as `foodLeft` does. */
const foodKey = ({ score, foodLeft, pacman, fruitLeft }: PacmanState): number =>
  2 * ((score * PLANE + foodLeft) * PLANE + pacman.tile) + Math.sign(fruitLeft);

/** All that `noteGhosts` depends on, but for Pac-Man's tile. */
function ghostsKey({ ghosts }: PacmanState): number {
  let key = 0;
  for (const { mode, frightened, tile } of ghosts)
    key = 3 * PLANE * key + (mode === 'roaming' ? 3 * tile + (frightened ? 2 : 1) : 0);
  return key;
}

/** Looking up distances is most of a step, and in most steps nobody has reached a new tile. */
function pacmanWriter(): VectorEncoder['write'] {
  const ways = new Array<number>(DIRECTIONS.length * WAY_NUMBERS).fill(Number.NaN);
  const noted = { food: Number.NaN, ghosts: Number.NaN };
  return (state, out, at) => {
    const food = foodKey(state);
    const ghosts = ghostsKey(state);
    if (food !== noted.food) noteFood(state, ways);
    if (food !== noted.food || ghosts !== noted.ghosts) noteGhosts(state, ways);
    noted.food = food;
    noted.ghosts = ghosts;
    writeShared(state, out, at);
    for (let index = 0; index < ways.length; index++) out[at + SHARED_NUMBERS + index] = ways[index];
  };
}

const pacmanVector: VectorEncoder = {
  shape: () => [SHARED_NUMBERS + DIRECTIONS.length * WAY_NUMBERS],
  write: (state, out, at) => pacmanWriter()(state, out, at),
  writerForMatch: pacmanWriter,
};

const ghostsVector: VectorEncoder = {
  shape: () => [SHARED_NUMBERS + GHOST_NAMES.length * DIRECTIONS.length],
  write(state, out, at) {
    const { maze, pacman, ghosts } = state;
    const distances = maze.paths.distancesFrom(pacman.tile);
    writeShared(state, out, at);
    for (let index = 0; index < ghosts.length; index++) {
      const ghost = ghosts[index];
      if (ghost.mode !== 'roaming') continue;
      const from = at + SHARED_NUMBERS + index * DIRECTIONS.length;
      for (const way of legalExits(maze, ghost))
        out[from + way - 1] = nearness(distances[maze.neighbour(ghost.next, way)]);
    }
  },
};

const cellOf = ({ tiles }: Maze, tile: Tile): number => tiles[tile].y * COLUMNS + tiles[tile].x;

/** The tile ahead is marked faintly, which shows the heading. */
function paintActor(maze: Maze, { x, y, tile, heading }: Actor, out: Uint8Array, plane: number): void {
  const ahead = tile === NOWHERE ? NOWHERE : maze.neighbour(tile, heading);
  if (ahead !== NOWHERE) out[plane + cellOf(maze, ahead)] = FULL >> 2;
  out[plane + (y >> 3) * COLUMNS + (x >> 3)] = FULL;
}

const grid: ObservationEncoder<PacmanState, Uint8Array> = {
  shape: () => [PLANES.frightened + 1, ROWS, COLUMNS],
  write({ maze, food, pacman, ghosts, fruitLeft, frightLeft }, out, at) {
    for (let tile = 0; tile < food.length; tile++) {
      const cell = at + cellOf(maze, tile);
      out[cell + PLANES.open * PLANE] = FULL;
      if (food[tile]) out[cell + PLANES.food * PLANE] = food[tile] === ENERGIZER ? FULL : FULL >> 1;
    }
    if (fruitLeft > 0) for (const tile of maze.fruitTiles) out[at + PLANES.fruit * PLANE + cellOf(maze, tile)] = FULL;
    paintActor(maze, pacman, out, at + PLANES.pacman * PLANE);
    for (let index = 0; index < ghosts.length; index++) {
      const ghost = ghosts[index];
      if (!isEaten(ghost)) paintActor(maze, ghost, out, at + (PLANES.ghosts + index) * PLANE);
      if (isEdible(ghost))
        out[at + PLANES.frightened * PLANE + cellOf(maze, ghost.tile)] = Math.ceil(
          FULL * unit(frightLeft / LONG_TICKS),
        );
    }
  },
};

/** Each has a maze of its own, whose tables can grow to 340 kB. */
const RANDOM_MAZES = { most: 4096, cause: 'random mazes' };

const shared: Omit<SeatLearning<PacmanState>, 'vector'> = {
  actions: [NONE, ...DIRECTIONS],
  grid,
  pixels,
  score: ({ score }) => score,
  lives: ({ lives }) => lives,
  batchLimit: ({ maze }) => (maze === 'random' ? RANDOM_MAZES : undefined),
};

export const learning: readonly SeatLearning<PacmanState>[] = [
  { ...shared, vector: pacmanVector },
  { ...shared, vector: ghostsVector, cutOffReturn: -PERFECT_SCORE },
];
