// The yardstick for ghosts. Tuning it would move every figure that is measured with it.

import { cheapest } from '../../../engine/cheapest.ts';
import type { Random } from '../../../engine/random.ts';
import { TILE } from '../rules/maze.ts';
import { pixelsToNext } from '../rules/movement.ts';
import { isDangerous, isEdible, type PacmanState } from '../rules/state.ts';
import { type Choice, cheapestByChance, simplePlayer, stepToward, towardFood, wantsFruit } from './simple.ts';

const CHASE_TILES = 12;
const AMBUSH_TILES = 2.5;
/** Against the clock, he waits only for a ghost that is this near. */
const WORTH_WAITING_TILES = 8;

type Aim = (state: PacmanState, random: Random) => Choice | undefined;

const chase: Aim = ({ maze, pacman: { tile }, ghosts }, random) => {
  const distances = maze.paths.distancesFrom(tile);
  const prey = ghosts.filter((ghost) => isEdible(ghost) && distances[ghost.tile] <= CHASE_TILES);
  if (prey.length === 0) return undefined;
  const goal = cheapest(prey, (ghost) => distances[ghost.tile]).tile;
  return { direction: stepToward(maze, tile, goal, maze.exits[tile], random), goal, label: 'chase' };
};

const ambush: Aim = ({ maze, pacman: { tile }, ghosts, food, rush }, random) => {
  const left = maze.energizers.filter((energizer) => food[energizer]);
  if (left.length === 0 || !ghosts.every(isDangerous)) return undefined;
  const distances = maze.paths.distancesFrom(tile);
  if (rush && ghosts.every((ghost) => distances[ghost.next] > WORTH_WAITING_TILES)) return undefined;
  const goal = cheapestByChance(left, (energizer) => distances[energizer], random);
  const pressed = ghosts.some((ghost) => distances[ghost.next] + pixelsToNext(ghost) / TILE <= AMBUSH_TILES);
  const away = maze.exits[tile].find((exit) => maze.neighbour(tile, exit) !== goal);
  if (pressed || distances[goal] > 1 || !away)
    return { direction: stepToward(maze, tile, goal, maze.exits[tile], random), goal, label: 'ambush' };
  return { direction: away, goal, label: 'hover' };
};

const eat: Aim = (state, random) => towardFood(state, state.maze.exits[state.pacman.tile], random);

export const normal = simplePlayer('ai-normal', 'Waits by energizers, and hunts frightened ghosts', {
  watchesGhosts: true,
  choose: (state, random) => {
    const { maze } = state;
    const { tile } = state.pacman;
    const hunters = state.ghosts.filter(isDangerous);
    for (const aim of wantsFruit(state) ? [chase, eat, ambush] : [chase, ambush, eat]) {
      const choice = aim(state, random);
      if (!choice) continue;
      const fromStep = maze.paths.distancesFrom(maze.neighbour(tile, choice.direction));
      if (hunters.every(({ next }) => fromStep[next] > 1)) return choice;
    }
    const fromNearest = maze.paths.distancesFrom(
      cheapest(hunters, (ghost) => maze.paths.distancesFrom(tile)[ghost.tile]).tile,
    );
    return {
      direction: cheapestByChance(maze.exits[tile], (exit) => -fromNearest[maze.neighbour(tile, exit)], random),
      label: 'flee',
    };
  },
});
