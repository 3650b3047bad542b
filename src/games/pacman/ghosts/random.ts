import type { Strategy } from '../../../engine/controller.ts';
import { pick } from '../../../engine/random.ts';
import { legalExits } from '../rules/movement.ts';
import type { PacmanState } from '../rules/state.ts';
import { commandGhosts } from './chooser.ts';

export const random: Strategy<PacmanState> = {
  name: 'random',
  summary: 'Any legal way at each junction',
  create: (stream) => ({
    decide: (state) => commandGhosts(state, ({ maze }, ghost) => pick(stream, legalExits(maze, ghost))),
    explain: ({ ghosts }) => ghosts.map((_, piece) => ({ piece, label: 'random' })),
  }),
};
