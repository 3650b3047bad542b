import { simplePlayer, towardFood } from './simple.ts';

export const greedy = simplePlayer('ai-greedy', 'Goes for the nearest dot, blind to ghosts', {
  choose: (state, random) => towardFood(state, state.maze.exits[state.pacman.tile], random),
});
