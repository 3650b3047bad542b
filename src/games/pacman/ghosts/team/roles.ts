import { cheapest } from '../../../../engine/cheapest.ts';
import type { Tile } from '../../rules/maze.ts';
import { legalExits } from '../../rules/movement.ts';
import { FAR } from '../../rules/paths.ts';
import { isDangerous, type PacmanState } from '../../rules/state.ts';
import type { GhostOrder } from './orders.ts';

/** Beyond this many tiles no single step fences him in, so a surrounder just closes in. */
const FAR_AWAY = 12;
const AHEAD_TILES = 3;

/** The neighbouring tile that leaves Pac-Man the fewest tiles that he reaches first, and before `partner` too. */
function surround(state: PacmanState, index: number, partner?: number): Tile {
  const { maze, pacman, ghosts } = state;
  const ghost = ghosts[index];
  if (maze.paths.reachOf(ghost)[pacman.tile] > FAR_AWAY) return pacman.tile;
  const his = maze.paths.distancesFrom(pacman.tile);
  const partners =
    partner !== undefined && isDangerous(ghosts[partner]) ? maze.paths.reachOf(ghosts[partner]) : undefined;
  const exit = cheapest(legalExits(maze, ghost), (way) => {
    const own = maze.paths.huntsFrom(maze.neighbour(ghost.next, way), way);
    let left = 0;
    for (let tile = 0; tile < his.length; tile++)
      if (his[tile] <= own[tile] && (!partners || his[tile] < partners[tile])) left++;
    return left + own[pacman.tile] / (FAR + 1);
  });
  return maze.neighbour(ghost.next, exit);
}

function ahead({ maze, pacman: { tile, heading }, ghosts }: PacmanState, index: number): Tile {
  const stretch = maze.paths.corridor(tile, maze.wayAhead(tile, heading)).slice(0, AHEAD_TILES);
  return stretch.includes(ghosts[index].next) ? tile : stretch[stretch.length - 1];
}

/** Roles go by who is nearest to Pac-Man now. Tied to names, they would send a far ghost to do a near one's work. */
export function roleOrder(state: PacmanState, index: number): GhostOrder {
  const { maze, pacman, ghosts } = state;
  const distances = ghosts.map((ghost) => (isDangerous(ghost) ? maze.paths.reachOf(ghost)[pacman.tile] : FAR));
  const [nearest, second, third] = [...ghosts.keys()].sort((a, b) => distances[a] - distances[b]);
  if (index === nearest) return { label: 'chase', goal: pacman.tile };
  if (index === second) return { label: 'ahead', goal: ahead(state, index) };
  if (index === third) return { label: 'surround1', goal: surround(state, index) };
  return { label: 'surround2', goal: surround(state, index, third) };
}
