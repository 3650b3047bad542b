import { pick } from '../../../engine/random.ts';
import { clearExits, seesGhost, simplePlayer } from './simple.ts';

export const avoid = simplePlayer('ai-avoid', 'Wanders, and turns away from ghosts in sight', {
  watchesGhosts: true,
  choose: (state, random, arrived) => {
    const { maze } = state;
    const { tile, heading } = state.pacman;
    if (arrived && maze.isJunction(tile))
      return { direction: pick(random, clearExits(state, maze.exits[tile])), label: 'wander' };
    const ahead = maze.wayAhead(tile, heading);
    if (!seesGhost(state, ahead)) return arrived ? { direction: ahead, label: 'wander' } : undefined;
    const others = maze.exits[tile].filter((exit) => exit !== ahead);
    if (others.length === 0) return { direction: ahead, label: 'flee' };
    return { direction: pick(random, clearExits(state, others)), label: 'flee' };
  },
});
