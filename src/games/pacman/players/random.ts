import { pick } from '../../../engine/random.ts';
import { simplePlayer } from './simple.ts';

export const random = simplePlayer('ai-random', 'Any open way at each junction', {
  choose: ({ maze, pacman: { tile, heading } }, stream) => ({
    direction: pick(stream, maze.isJunction(tile) ? maze.exits[tile] : maze.onward(tile, heading)),
    label: 'wander',
  }),
});
