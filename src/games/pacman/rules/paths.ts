// Distances in one maze, in tiles, for every AI that needs them. Each row of a table is worked out on first use.
import { type Direction, NONE } from '../../../engine/command.ts';
import { cheapest } from '../cheapest.ts';
import type { Maze, Tile } from './maze.ts';

/** Farther than any tile. */
export const FAR = 0xffff;

/** By tile. */
export type Distances = Readonly<Uint16Array>;

function emptyTable<T>(length: number): (T | undefined)[] {
  return new Array(length).fill(undefined);
}

export class Paths {
  readonly #maze: Maze;
  readonly #walks: (Distances | undefined)[];
  // These two are by 5 * tile + direction.
  readonly #hunts: (Distances | undefined)[];
  readonly #corridors: (readonly Tile[] | undefined)[];

  constructor(maze: Maze) {
    const count = maze.tiles.length;
    this.#maze = maze;
    this.#walks = emptyTable(count);
    this.#hunts = emptyTable(5 * count);
    this.#corridors = emptyTable(5 * count);
  }

  /** From a tile to every tile, and back. */
  distancesFrom(tile: Tile): Distances {
    this.#walks[tile] ??= this.#spread(tile, NONE, false);
    return this.#walks[tile];
  }

  /** The same for a ghost that arrives on a tile: it cannot turn back, and in some places not up. */
  huntsFrom(tile: Tile, heading: Direction): Distances {
    const key = 5 * tile + heading;
    this.#hunts[key] ??= this.#spread(tile, heading, true);
    return this.#hunts[key];
  }

  /** A ghost's distances, counted from its next tile. */
  reachOf({ next, heading }: { next: Tile; heading: Direction }): Distances {
    return this.huntsFrom(next, heading);
  }

  /** The tiles of a shortest way, without its start. */
  between(from: Tile, to: Tile): Tile[] {
    const maze = this.#maze;
    const distances = this.distancesFrom(to);
    const path: Tile[] = [];
    for (let tile = from; tile !== to; path.push(tile)) {
      const here = tile;
      const way = cheapest(maze.exits[here], (exit) => distances[maze.neighbour(here, exit)]);
      tile = maze.neighbour(here, way);
    }
    return path;
  }

  /** The tiles that follow on leaving a tile one way, round any bends, up to and including a junction or a dead end. */
  corridor(tile: Tile, direction: Direction): readonly Tile[] {
    const key = 5 * tile + direction;
    this.#corridors[key] ??= this.#follow(tile, direction);
    return this.#corridors[key];
  }

  #follow(start: Tile, direction: Direction): Tile[] {
    const maze = this.#maze;
    if (!maze.exits[start].includes(direction)) return [];
    const tiles: Tile[] = [];
    let [tile, heading] = [start, direction];
    do {
      tile = maze.neighbour(tile, heading);
      tiles.push(tile);
      heading = maze.onward(tile, heading)[0];
    } while (maze.exits[tile].length === 2 && tile !== start);
    return tiles;
  }

  #spread(start: Tile, heading: Direction, hunting: boolean): Distances {
    const maze = this.#maze;
    const distances = new Uint16Array(maze.tiles.length).fill(FAR);
    // For each tile, a bit for each heading with which it has been reached.
    const seen = new Uint8Array(maze.tiles.length);
    const queue = [8 * start + heading];
    for (let distance = 0, at = 0; at < queue.length; distance++) {
      for (const end = queue.length; at < end; at++) {
        const tile = queue[at] >> 3;
        const exits = hunting ? maze.huntingExits(tile, (queue[at] & 7) as Direction) : maze.exits[tile];
        if (distance < distances[tile]) distances[tile] = distance;
        for (let index = 0; index < exits.length; index++) {
          const next = maze.neighbour(tile, exits[index]);
          const arriving = hunting ? exits[index] : NONE;
          if (seen[next] & (1 << arriving)) continue;
          seen[next] |= 1 << arriving;
          queue.push(8 * next + arriving);
        }
      }
    }
    return distances;
  }
}
