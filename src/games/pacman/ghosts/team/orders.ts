import { cheapest } from '../../../../engine/cheapest.ts';
import type { Direction } from '../../../../engine/command.ts';
import { type Maze, NOWHERE, type Tile } from '../../rules/maze.ts';
import { legalExits } from '../../rules/movement.ts';
import { type Ghost, isDangerous, type PacmanState } from '../../rules/state.ts';

/** What one ghost is to do: head for `goal`, or get away from it. */
export interface GhostOrder {
  label: string;
  goal: Tile;
  away?: boolean;
}

/** By ghost. One without an order plays its role. */
export type GhostOrders = (GhostOrder | undefined)[];

export interface Situation {
  /** Gives orders to some of the ghosts that have none yet. It is asked again whenever anyone reaches a new tile. */
  direct(state: PacmanState, orders: GhostOrders): void;
  /** An independent copy, with the same memory. A situation that remembers nothing needs none. */
  copy?(): Situation;
}

/** Within this many tiles, Pac-Man is taken to get an energizer. */
export const ENERGIZER_RANGE = 7;

export function freeHunters({ ghosts }: PacmanState, orders: GhostOrders): number[] {
  const free: number[] = [];
  for (let index = 0; index < ghosts.length; index++)
    if (!orders[index] && isDangerous(ghosts[index])) free.push(index);
  return free;
}

export function nearestEnergizer({ maze, pacman, food }: PacmanState): { tile: Tile; distance: number } | undefined {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let nearest = NOWHERE;
  for (const tile of maze.energizers)
    if (food[tile] && (nearest === NOWHERE || distances[tile] < distances[nearest])) nearest = tile;
  return nearest === NOWHERE ? undefined : { tile: nearest, distance: distances[nearest] };
}

export function exitAwayFrom(maze: Maze, ghost: Ghost, threat: Tile): Direction {
  const distances = maze.paths.distancesFrom(threat);
  return cheapest(legalExits(maze, ghost), (exit) => -distances[maze.neighbour(ghost.next, exit)]);
}
