import type { Strategy } from '../../../engine/controller.ts';
import { pick } from '../../../engine/random.ts';
import { legalExits } from '../rules/movement.ts';
import type { PacmanState } from '../rules/state.ts';
import { type Chooser, commandGhosts, exitOnPathTo } from './chooser.ts';

/** Not on offer in the game: `ai-hard` models unknown ghosts this way, and the benchmark compares with it. */
export const chasers: Strategy<PacmanState> = {
  name: 'chasers',
  summary: 'All four go straight at him',
  create: (random) => {
    const choose: Chooser = ({ maze, pacman }, ghost) =>
      ghost.frightened ? pick(random, legalExits(maze, ghost)) : exitOnPathTo(maze, ghost, pacman.tile);
    return { decide: (state) => commandGhosts(state, choose) };
  },
};
