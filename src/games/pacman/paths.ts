// Distances in the maze, in tiles, for every AI that needs them.
import { type Direction, NONE } from '../../engine/command.ts';
import { lazy } from '../../engine/lazy.ts';
import { EXITS, isJunction, NOWHERE, neighbour, onward, TILES, type Tile } from './rules/maze.ts';
import { huntingExits } from './rules/movement.ts';
import type { Ghost } from './rules/state.ts';

export const FAR = 255;

function spread(start: Tile, heading: Direction, exitsOf: typeof onward): Uint8Array {
  const distances = new Uint8Array(TILES.length).fill(FAR);
  const seen = new Uint8Array(5 * TILES.length);
  const queue: [Tile, Direction, number][] = [[start, heading, 0]];
  for (const [tile, arriving, distance] of queue) {
    if (distance < distances[tile]) distances[tile] = distance;
    for (const exit of exitsOf(tile, arriving)) {
      const next = neighbour(tile, exit);
      if (!seen[5 * next + exit]++) queue.push([next, exit, distance + 1]);
    }
  }
  return distances;
}

const WALKS = lazy(() => TILES.map((_, tile) => lazy(() => spread(tile, NONE, onward))));
const HUNTS = lazy(() =>
  Array.from({ length: 5 * TILES.length }, (_, key) =>
    lazy(() => spread(Math.floor(key / 5), (key % 5) as Direction, huntingExits)),
  ),
);

/** From a tile to every tile, and back. */
export function distancesFrom(tile: Tile): Uint8Array {
  return WALKS()[tile]();
}

/** The same for a ghost that arrives on a tile: it cannot turn back, and in some places not up. */
export function huntsFrom(tile: Tile, heading: Direction): Uint8Array {
  return HUNTS()[5 * tile + heading]();
}

/** Counted from its next tile. */
export function reachOf(ghost: Ghost): Uint8Array {
  return huntsFrom(ghost.next, ghost.heading);
}

/** The item that costs least; of equals, the first. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  let best = items[0];
  let least = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

/** The tiles of a shortest way, without its start. */
export function pathBetween(from: Tile, to: Tile): Tile[] {
  const distances = distancesFrom(to);
  const path: Tile[] = [];
  for (let tile = from; tile !== to; path.push(tile)) {
    const here = tile;
    tile = neighbour(
      here,
      cheapest(EXITS[here], (exit) => distances[neighbour(here, exit)]),
    );
  }
  return path;
}

const CORRIDORS = lazy(() =>
  TILES.flatMap((_, start) =>
    ([0, 1, 2, 3, 4] as const).map((way) => {
      const tiles: Tile[] = [];
      let [tile, heading]: [Tile, Direction] = [way ? neighbour(start, way) : NOWHERE, way];
      while (tile !== NOWHERE) {
        tiles.push(tile);
        [heading] = onward(tile, heading);
        tile = isJunction(tile) ? NOWHERE : neighbour(tile, heading);
      }
      return tiles;
    }),
  ),
);

/** The tiles that follow on leaving a tile one way, round any bends, up to and including the next junction. */
export function corridor(tile: Tile, direction: Direction): readonly Tile[] {
  return CORRIDORS()[5 * tile + direction];
}
