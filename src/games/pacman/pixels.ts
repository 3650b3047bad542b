// What a learner sees as `pixels`.

import { memoPer } from '../../base/memo.ts';
import { FULL, PIXELS, pixelRaster } from '../learning.ts';
import { COLUMNS, ENERGIZER, type Maze, NOWHERE, ROWS, TILE } from './rules/maze.ts';
import { isEaten, isEdible, type PacmanState } from './rules/state.ts';

const SCREEN = pixelRaster({ width: COLUMNS * TILE, height: ROWS * TILE });
/** Each ghost that hunts is `perGhost` brighter than the one before it. */
const INKS = { wall: 45, frightened: 95, food: 125, fruit: 145, ghost: 165, perGhost: 15 } as const;

const wallsOf = memoPer<Maze, 'walls', Uint8Array>(1);

function paintedWalls(maze: Maze): Uint8Array {
  return new Uint8Array(PIXELS * PIXELS).map((_, at) => {
    const [x, y] = [((at % PIXELS) + 0.5) / PIXELS, (Math.floor(at / PIXELS) + 0.5) / PIXELS];
    return maze.tileAt(Math.floor(x * COLUMNS), Math.floor(y * ROWS)) === NOWHERE ? INKS.wall : 0;
  });
}

export function pixels({ maze, food, pacman, ghosts, fruitLeft }: PacmanState, out: Uint8Array, at: number): void {
  out.set(
    wallsOf(maze).get('walls', () => paintedWalls(maze)),
    at,
  );
  for (let tile = 0; tile < food.length; tile++) {
    if (!food[tile]) continue;
    const x = maze.tiles[tile].x + 0.5;
    const y = maze.tiles[tile].y + 0.5;
    if (food[tile] === ENERGIZER) SCREEN.paint(out, at, x * TILE, y * TILE, TILE, TILE, INKS.food);
    else out[at + Math.floor((y * PIXELS) / ROWS) * PIXELS + Math.floor((x * PIXELS) / COLUMNS)] = INKS.food;
  }
  const fruit = maze.tiles[maze.fruitTiles[1]];
  if (fruitLeft > 0) SCREEN.paint(out, at, fruit.x * TILE, (fruit.y + 0.5) * TILE, TILE, TILE, INKS.fruit);
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const ink = isEdible(ghost) ? INKS.frightened : INKS.ghost + index * INKS.perGhost;
    if (!isEaten(ghost)) SCREEN.paint(out, at, ghost.x, ghost.y, 1.5 * TILE, 1.5 * TILE, ink);
  }
  SCREEN.paint(out, at, pacman.x, pacman.y, 1.5 * TILE, 1.5 * TILE, FULL);
}
