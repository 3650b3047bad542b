import { cheapest } from '../../../../engine/cheapest.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import type { PacmanState } from '../../rules/state.ts';
import { freeHunters, type GhostOrders, nearestEnergizer, type Situation } from './orders.ts';

interface Post {
  ghost: number;
  junction: Tile;
  energizer: Tile;
  reached: boolean;
}

function findPost(state: PacmanState, hunters: readonly number[]): Post | undefined {
  const { maze, pacman, ghosts } = state;
  const energizer = nearestEnergizer(state);
  const ahead = maze.neighbour(pacman.tile, pacman.heading);
  if (!energizer || ahead === NOWHERE || maze.paths.distancesFrom(energizer.tile)[ahead] >= energizer.distance)
    return undefined;
  const path = [ahead, ...maze.paths.between(ahead, energizer.tile)];
  for (let steps = 0; steps < path.length; steps++) {
    const junction = path[steps];
    if (!maze.isJunction(junction)) continue;
    const ghost = cheapest(hunters, (index) => maze.paths.reachOf(ghosts[index])[junction]);
    if (maze.paths.reachOf(ghosts[ghost])[junction] < steps)
      return { ghost, junction, energizer: energizer.tile, reached: false };
  }
  return undefined;
}

/** Whether the junction still lies on his way to the energizer. */
function holds({ maze, pacman, food }: PacmanState, { junction, energizer }: Post): boolean {
  const distances = maze.paths.distancesFrom(pacman.tile);
  return (
    food[energizer] > 0 && distances[junction] + maze.paths.distancesFrom(junction)[energizer] === distances[energizer]
  );
}

/** A ghost that can get between him and an energizer goes there, holds to it, and then turns on him. */
export function intercept(post?: Post): Situation {
  return {
    copy: () => intercept(post && { ...post }),
    direct: (state: PacmanState, orders: GhostOrders) => {
      const hunters = freeHunters(state, orders);
      if (post && (state.phase !== 'play' || !hunters.includes(post.ghost) || !holds(state, post))) post = undefined;
      if (!post && hunters.length > 0) post = findPost(state, hunters);
      if (!post) return;
      post.reached ||= state.ghosts[post.ghost].next === post.junction;
      orders[post.ghost] = { label: 'intercept', goal: post.reached ? state.pacman.tile : post.junction };
    },
  };
}
