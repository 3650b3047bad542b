import { pick } from '../../../engine/random.ts';
import { EXITS, isJunction, onward } from '../rules/maze.ts';
import { simplePlayer } from './simple.ts';

export const random = simplePlayer('ai-random', 'Any open way at each junction', {
  choose: ({ pacman: { tile, heading } }, stream) => ({
    direction: pick(stream, isJunction(tile) ? EXITS[tile] : onward(tile, heading)),
    label: 'wander',
  }),
});
