import { pick } from '../../../engine/random.ts';
import { EXITS, isJunction, wayAhead } from '../rules/maze.ts';
import { clearExits, seesGhost, simplePlayer } from './simple.ts';

export const avoid = simplePlayer('ai-avoid', 'Wanders, and turns away from ghosts in sight', {
  watchesGhosts: true,
  choose: (state, random, arrived) => {
    const { tile, heading } = state.pacman;
    if (arrived && isJunction(tile))
      return { direction: pick(random, clearExits(state, EXITS[tile])), label: 'wander' };
    const ahead = wayAhead(tile, heading);
    if (!seesGhost(state, ahead)) return arrived ? { direction: ahead, label: 'wander' } : undefined;
    const others = EXITS[tile].filter((exit) => exit !== ahead);
    return { direction: pick(random, clearExits(state, others)), label: 'flee' };
  },
});
