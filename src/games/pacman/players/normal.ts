// The yardstick for ghosts. Tuning it would move every figure that is measured with it.
import type { Random } from '../../../engine/random.ts';
import { cheapest, distancesFrom } from '../paths.ts';
import { ENERGIZERS, EXITS, neighbour, TILE } from '../rules/maze.ts';
import { pixelsToNext } from '../rules/movement.ts';
import { isDangerous, isEdible, type PacmanState } from '../rules/state.ts';
import { type Choice, cheapestByChance, simplePlayer, stepToward, towardFood } from './simple.ts';

const CHASE_TILES = 12;
const AMBUSH_TILES = 2.5;

type Aim = (state: PacmanState, random: Random) => Choice | undefined;

const chase: Aim = ({ pacman: { tile }, ghosts }, random) => {
  const distances = distancesFrom(tile);
  const prey = ghosts.filter((ghost) => isEdible(ghost) && distances[ghost.tile] <= CHASE_TILES);
  if (prey.length === 0) return undefined;
  const goal = cheapest(prey, (ghost) => distances[ghost.tile]).tile;
  return { direction: stepToward(tile, goal, EXITS[tile], random), goal, label: 'chase' };
};

const ambush: Aim = ({ pacman: { tile }, ghosts, food }, random) => {
  const left = ENERGIZERS.filter((energizer) => food[energizer]);
  if (left.length === 0 || !ghosts.every(isDangerous)) return undefined;
  const distances = distancesFrom(tile);
  const goal = cheapestByChance(left, (energizer) => distances[energizer], random);
  const pressed = ghosts.some((ghost) => distances[ghost.next] + pixelsToNext(ghost) / TILE <= AMBUSH_TILES);
  if (pressed || distances[goal] > 1)
    return { direction: stepToward(tile, goal, EXITS[tile], random), goal, label: 'ambush' };
  const away = EXITS[tile].filter((exit) => neighbour(tile, exit) !== goal);
  return { direction: away[0], goal, label: 'hover' };
};

const eat: Aim = (state, random) => towardFood(state, EXITS[state.pacman.tile], random);

export const normal = simplePlayer('ai-normal', 'Waits by energizers, and hunts frightened ghosts', {
  watchesGhosts: true,
  choose: (state, random) => {
    const { tile } = state.pacman;
    const hunters = state.ghosts.filter(isDangerous);
    for (const aim of [chase, ambush, eat]) {
      const choice = aim(state, random);
      if (!choice) continue;
      const fromStep = distancesFrom(neighbour(tile, choice.direction));
      if (hunters.every(({ next }) => fromStep[next] > 1)) return choice;
    }
    const fromNearest = distancesFrom(cheapest(hunters, (ghost) => distancesFrom(tile)[ghost.tile]).tile);
    return {
      direction: cheapestByChance(EXITS[tile], (exit) => -fromNearest[neighbour(tile, exit)], random),
      label: 'flee',
    };
  },
});
