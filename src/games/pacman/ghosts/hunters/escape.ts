import { Memo } from '../../../../base/memo.ts';
import { cheapest } from '../../../../engine/cheapest.ts';
import type { Direction } from '../../../../engine/command.ts';
import { levelRules } from '../../rules/levels.ts';
import type { Tile } from '../../rules/maze.ts';
import { legalExits } from '../../rules/movement.ts';
import type { Ghost, PacmanState } from '../../rules/state.ts';

const MAX_TILES = 14;

/** The start of the way on which a frightened ghost stays farthest ahead of Pac-Man, until the fright is over. */
export function escapeExit({ maze, pacman, level, frightLeft }: PacmanState, ghost: Ghost): Direction {
  const { pacmanInFright, ghostInFright, ghostInTunnel } = levelRules(level);
  const his = maze.paths.distancesFrom(pacman.tile);
  /** All time here is counted in the tiles that Pac-Man walks in it. */
  const timeLeft = (frightLeft * pacmanInFright) / 128;
  // In an open maze, very many ways lead through the same tiles.
  const known = new Memo<number, number>(Infinity);
  const lead = (from: Tile, exit: Direction, spent: number, depth: number): number => {
    const tile = maze.neighbour(from, exit);
    const time = spent + pacmanInFright / (maze.isInTunnel(tile) ? ghostInTunnel : ghostInFright);
    const here = his[tile] - time;
    // Where he can catch it anyway, later is better.
    if (here <= 0) return time - timeLeft - MAX_TILES;
    if (time >= timeLeft || depth === MAX_TILES) return here;
    return known.get((8 * tile + exit) * MAX_TILES + depth, () =>
      Math.max(...maze.onward(tile, exit).map((way) => lead(tile, way, time, depth + 1))),
    );
  };
  return cheapest(legalExits(maze, ghost), (exit) => -lead(ghost.next, exit, 0, 1));
}
