// What he wants. A future is worth what he has gained on the way to it, and the promise of where it leaves him.
import { levelRules } from '../../rules/levels.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { isDangerous, type PacmanState } from '../../rules/state.ts';
import { nearestFood } from '../simple.ts';
import { nearestPrey } from './chase.ts';
import { T } from './tune.ts';

export const FRUIT = 3000;
export const GHOST = 600;
/** For an energizer that is sure to bring the ghosts that he wants, and against one that is not. */
export const ENERGIZER = 4000;
const LEVEL = 1000;
const DOT = 10;
/** While he gathers ghosts, dots hardly count, and the last ones cost: the level must outlast the last fright. */
const HUNTING_DOT = T('HDOT', 0.5);
const RESERVE = T('RESERVE', 30);
const RESERVED_DOT = T('RDOT', 4);
const LAST_DOTS = 2;
/** Dots this near an energizer are never kept, for they would slow the chase. */
const ARENA = 8;
/** In a rush, for eating a half bare, and as much again for filling it. */
const HALF = T('HALF', 600);
/** Longer than almost any way in a maze, in tiles. */
const FAR = 60;
const SPREAD = T('SPREAD', 1);
const TOHIM = T('TOHIM', 0.5);
const TOEN = T('TOEN', 1);

/** Whether an energizer is left that is worth gathering the ghosts for. A rush leaves no time for that. */
export function isHunting({ maze, food, level, rush }: PacmanState): boolean {
  if (rush || levelRules(level).fright === 0) return false;
  for (const tile of maze.energizers) if (food[tile]) return true;
  return false;
}

export function dotWorth(state: PacmanState, wanted: number): number {
  if (wanted === 0 || !isHunting(state)) return DOT;
  if (state.foodLeft < LAST_DOTS) return -GHOST;
  return state.foodLeft < RESERVE && toEnergizer(state) > ARENA ? -RESERVED_DOT : HUNTING_DOT;
}

function toEnergizer({ maze, pacman, food }: PacmanState): number {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let nearest = FAR;
  for (const tile of maze.energizers) if (food[tile]) nearest = Math.min(nearest, distances[tile]);
  return nearest;
}

/** High when the ghosts are close together, close to him, and he is close to an energizer. */
function gathering(state: PacmanState): number {
  const { maze, pacman, ghosts } = state;
  const fromHim = maze.paths.distancesFrom(pacman.tile);
  let cost = TOEN * toEnergizer(state);
  for (let one = 0; one < ghosts.length; one++) {
    const place = placeOf(maze.doorTiles[0], ghosts[one].tile);
    const fromOne = maze.paths.distancesFrom(place);
    cost += TOHIM * fromHim[place];
    for (let other = 0; other < one; other++) cost += SPREAD * fromOne[placeOf(maze.doorTiles[0], ghosts[other].tile)];
  }
  return -cost;
}

function placeOf(door: Tile, tile: Tile): Tile {
  return tile === NOWHERE ? door : tile;
}

export function rushWorth({ rush, score }: PacmanState): number {
  return rush ? score + HALF * (2 * rush.refills + Number(rush.cleared[0]) + Number(rush.cleared[1])) : 0;
}

/** How far the ghosts have to come. The nearest counts most. */
export function room({ maze, pacman, ghosts }: PacmanState): number {
  let threat = 0;
  for (const ghost of ghosts) if (isDangerous(ghost)) threat += 100 / (2 + maze.paths.reachOf(ghost)[pacman.tile]);
  return -threat;
}

export function promise(state: PacmanState, wanted: number): number {
  const { maze, pacman, food } = state;
  if (state.phase === 'cleared') return LEVEL;
  const distances = maze.paths.distancesFrom(pacman.tile);
  const fruit = state.fruitLeft > 0 ? (state.rush ? 5 : 15) * (FAR - distances[maze.fruitTiles[0]]) : 0;
  const prey = state.frightLeft > 0 ? nearestPrey(state) : NOWHERE;
  if (prey !== NOWHERE) return fruit / 4 - (state.rush ? 3 : 10) * distances[prey];
  if (wanted > 0 && isHunting(state)) return fruit + gathering(state);
  return fruit - 0.3 * distances[nearestFood(maze, food, pacman.tile)];
}
