// The search's evaluation. A node is worth what Pac-Man gained on the way to it, plus an estimate for where he stands.
// The units are not points: outside a rush he can have every point in the end, so what counts is what he could lose.
import { nearestEnergizer } from '../../ghosts/team/orders.ts';
import { levelRules } from '../../rules/levels.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { halvesWorth, RUSH_TICKS } from '../../rules/rush.ts';
import { type Ghost, isDangerous, type PacmanState } from '../../rules/state.ts';
import { nearestFood } from '../simple.ts';
import { nearestPrey } from './chase.ts';
import { MOVE_TICKS } from './simulator.ts';

/** For an energizer that is sure to bring the ghosts that he wants, and against one that is not. */
export const ENERGIZER = 4000;
const FRUIT = 3000;
const LEVEL = 1000;
const GHOST = 600;
const DOT = 10;
/** While he gathers ghosts, dots hardly count, and the last ones cost: the level must outlast the last fright. */
const GATHERING_DOT = { spare: 0.5, reserved: -4, last: -600 };
const RESERVED_DOTS = 30;
/** Dots this many tiles from an energizer are never reserved, for they would slow the chase. */
const CHASE_RADIUS = 8;
/** For each tile nearer. */
const PULL = { fruit: 15, prey: 10, dot: 0.3 };
const RUSH_PULL = { fruit: 5, prey: 3, dot: 0.3 };
/** Longer than almost any way in a maze, in tiles. */
const FAR = 60;

/** Whether an energizer is left that is worth gathering the ghosts for. A rush leaves no time for that. */
export function isGathering({ maze, food, level, rush }: PacmanState, wanted: number): boolean {
  if (wanted === 0 || rush || levelRules(level).fright === 0) return false;
  for (const tile of maze.energizers) if (food[tile]) return true;
  return false;
}

const toEnergizer = (state: PacmanState): number => Math.min(FAR, nearestEnergizer(state)?.distance ?? FAR);

function gatheringDot(state: PacmanState): number {
  if (state.foodLeft <= 1) return GATHERING_DOT.last;
  return state.foodLeft < RESERVED_DOTS && toEnergizer(state) > CHASE_RADIUS
    ? GATHERING_DOT.reserved
    : GATHERING_DOT.spare;
}

const rushWorth = ({ rush, score }: PacmanState): number => score + halvesWorth(rush);

/** What one move has brought him. */
export function gain(before: PacmanState, after: PacmanState, wanted: number): number {
  if (after.rush) {
    // Points are worth more the sooner they come, which keeps him from dawdling.
    return (rushWorth(after) - rushWorth(before)) * (1 + after.rush.timeLeft / RUSH_TICKS);
  }
  let sum = GHOST * Math.max(0, after.ghostsEaten - before.ghostsEaten);
  if (before.fruitLeft > 0 && after.fruitLeft === 0) sum += before.fruitLeft > MOVE_TICKS ? FRUIT : -FRUIT;
  if (after.foodLeft === before.foodLeft) return sum;
  if (!isGathering(before, wanted)) return sum + DOT;
  return sum + (after.foodLeft === 0 ? -ENERGIZER : gatheringDot(after));
}

/** One in the house counts as at its door. */
function placeOf({ maze }: PacmanState, { tile }: Ghost): Tile {
  return tile === NOWHERE ? maze.doorTiles[0] : tile;
}

/** Low when the ghosts are close together and close to him, and he is close to an energizer. */
function scatter(state: PacmanState): number {
  const { maze, pacman, ghosts } = state;
  let sum = toEnergizer(state);
  for (let one = 0; one < ghosts.length; one++) {
    const distances = maze.paths.distancesFrom(placeOf(state, ghosts[one]));
    sum += distances[pacman.tile] / 2;
    for (let other = 0; other < one; other++) sum += distances[placeOf(state, ghosts[other])];
  }
  return sum;
}

/** Draws him toward the fruit, and toward prey, or else a gathering of the ghosts, or else the nearest dot. */
export function estimate(state: PacmanState, wanted: number): number {
  const { maze, pacman, food, rush } = state;
  if (state.phase === 'cleared') return LEVEL;
  const pull = rush ? RUSH_PULL : PULL;
  const distances = maze.paths.distancesFrom(pacman.tile);
  // Positive even far off, or he would avoid the dot that brings the fruit.
  const fruit = state.fruitLeft > 0 ? pull.fruit * (FAR - distances[maze.fruitTiles[0]]) : 0;
  const prey = state.frightLeft > 0 ? nearestPrey(state) : NOWHERE;
  if (prey !== NOWHERE) return fruit - pull.prey * distances[prey];
  if (isGathering(state, wanted)) return fruit - scatter(state);
  return fruit - pull.dot * distances[nearestFood(maze, food, pacman.tile)];
}

/** The evaluation when only survival counts: high when the ghosts have far to come. The nearest counts most. */
export function room({ maze, pacman, ghosts }: PacmanState): number {
  let threat = 0;
  for (const ghost of ghosts) if (isDangerous(ghost)) threat += 100 / (2 + maze.paths.reachOf(ghost)[pacman.tile]);
  return -threat;
}
