// Who leaves the ghost house, and when.
import type { Level } from './levels.ts';
import { CLYDE, type PacmanState } from './state.ts';

const SHARED_DOTS = [0, 7, 17, 32];

function nextToLeave({ ghosts }: PacmanState): number {
  for (let index = 0; index < ghosts.length; index++) if (ghosts[index].mode === 'house') return index;
  return -1;
}

export function countDot(state: PacmanState): void {
  const index = nextToLeave(state);
  state.hungryTicks = 0;
  if (state.sharedDots >= 0) state.sharedDots++;
  else if (index >= 0) state.ghosts[index].dots++;
}

export function openHouse(state: PacmanState, level: Level): void {
  const index = nextToLeave(state);
  if (index < 0) {
    state.sharedDots = -1;
    if (state.ghosts[CLYDE].mode === 'roaming') state.elroyWaits = false;
    return;
  }
  const ghost = state.ghosts[index];
  const fed = state.sharedDots >= 0 ? state.sharedDots >= SHARED_DOTS[index] : ghost.dots >= level.houseDots[index];
  const starved = ++state.hungryTicks >= level.patience;
  if (starved) state.hungryTicks = 0;
  if (fed || starved) ghost.mode = 'leaving';
}
