import { clearExits, simplePlayer, towardFood } from './simple.ts';

export const easy = simplePlayer('ai-easy', 'Goes for the nearest dot with no ghost in sight', {
  watchesGhosts: true,
  choose: (state, random) => towardFood(state, clearExits(state, state.maze.exits[state.pacman.tile]), random),
});
