import type { Situation } from './orders.ts';

export function flee(): Situation {
  return {
    direct: ({ ghosts, pacman }, orders) => {
      for (let index = 0; index < ghosts.length; index++) {
        if (ghosts[index].frightened) orders[index] = { label: 'flee', goal: pacman.tile, away: true };
      }
    },
  };
}
