import { type Ghost, isEaten, type PacmanState } from '../rules/state.ts';

function blendGhost(now: Ghost, ahead: Ghost): Ghost {
  if (isEaten(ahead) && !isEaten(now)) return { ...ahead, mode: now.mode, frightened: now.frightened };
  return { ...ahead, frightened: ahead.frightened && now.frightened };
}

/** A turn may be on its way, so no dot goes, and no ghost turns blue or to eyes, until he has really eaten. */
export function blend(now: PacmanState, { pacman, ghosts }: PacmanState): PacmanState {
  return { ...now, pacman, ghosts: ghosts.map((ghost, index) => blendGhost(now.ghosts[index], ghost)) };
}
