import { cheapest, corridor, distancesFrom, FAR, huntsFrom, reachOf } from '../../paths.ts';
import { neighbour, type Tile, wayAhead } from '../../rules/maze.ts';
import { legalExits } from '../../rules/movement.ts';
import { isDangerous, type PacmanState } from '../../rules/state.ts';
import type { Order } from './orders.ts';

/** Beyond this many tiles no single step fences him in, so a surrounder just closes in. */
const FAR_AWAY = 12;
const AHEAD_TILES = 3;

/** The neighbouring tile that leaves Pac-Man the fewest tiles that he reaches first, and before `partner` too. */
function surround(state: PacmanState, index: number, partner?: number): Tile {
  const { pacman, ghosts } = state;
  const ghost = ghosts[index];
  if (reachOf(ghost)[pacman.tile] > FAR_AWAY) return pacman.tile;
  const his = distancesFrom(pacman.tile);
  const partners = partner !== undefined && isDangerous(ghosts[partner]) ? reachOf(ghosts[partner]) : undefined;
  const exit = cheapest(legalExits(ghost), (way) => {
    const own = huntsFrom(neighbour(ghost.next, way), way);
    let left = 0;
    for (let tile = 0; tile < his.length; tile++)
      if (his[tile] <= own[tile] && (!partners || his[tile] < partners[tile])) left++;
    return left + own[pacman.tile] / 256;
  });
  return neighbour(ghost.next, exit);
}

function ahead({ pacman: { tile, heading }, ghosts }: PacmanState, index: number): Tile {
  const stretch = corridor(tile, wayAhead(tile, heading)).slice(0, AHEAD_TILES);
  return stretch.includes(ghosts[index].next) ? tile : stretch[stretch.length - 1];
}

/** Roles go by who is nearest to Pac-Man now. Tied to names, they would send a far ghost to do a near one's work. */
export function roleOrder(state: PacmanState, index: number): Order {
  const { pacman, ghosts } = state;
  const distances = ghosts.map((ghost) => (isDangerous(ghost) ? reachOf(ghost)[pacman.tile] : FAR));
  const [nearest, second, third] = [...ghosts.keys()].sort((a, b) => distances[a] - distances[b]);
  if (index === nearest) return { label: 'chase', goal: pacman.tile };
  if (index === second) return { label: 'ahead', goal: ahead(state, index) };
  if (index === third) return { label: 'surround1', goal: surround(state, index) };
  return { label: 'surround2', goal: surround(state, index, third) };
}
