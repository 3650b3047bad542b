import { cheapest } from '../../../../engine/cheapest.ts';
import { ENERGIZER_RANGE, freeHunters, nearestEnergizer, type Situation } from './orders.ts';

/** Pac-Man will get this energizer anyway. One ghost makes him spend it while the others are out of reach. */
export function bait(): Situation {
  return {
    direct: (state, orders) => {
      const { maze, ghosts, pacman } = state;
      const energizer = nearestEnergizer(state);
      if (!energizer || energizer.distance > ENERGIZER_RANGE) return;
      const hunters = freeHunters(state, orders);
      if (hunters.some((index) => maze.paths.reachOf(ghosts[index])[energizer.tile] < energizer.distance)) return;
      const presser = cheapest(hunters, (index) => maze.paths.reachOf(ghosts[index])[pacman.tile]);
      for (const index of hunters) orders[index] = { label: 'bait', goal: pacman.tile, away: index !== presser };
    },
  };
}
