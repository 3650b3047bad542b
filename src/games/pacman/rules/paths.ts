// Distances in one maze, in tiles, for every AI that needs them. Each row of a table is worked out on first use.
import { type Direction, NONE, RIGHT } from '../../../engine/command.ts';
import { lazy } from '../../../engine/lazy.ts';
import { cheapest } from '../cheapest.ts';
import type { Maze, Tile } from './maze.ts';

/** Farther than any tile. */
export const FAR = 0xffff;

/** By tile. */
export type Distances = Readonly<Uint16Array>;

function emptyTable<T>(length: number): (T | undefined)[] {
  return new Array(length).fill(undefined);
}

/** Gives a breadth-first search for one way of moving. It runs a thousand times in a maze, so it uses flat arrays. */
function measurer(maze: Maze, exitsOf: Maze['onward']): (start: Tile, heading: Direction) => Distances {
  // A node is 8 * tile + heading. It leads to the nodes in `links` from its own `firstLink` up to the next node's.
  const nodes = 8 * maze.tiles.length;
  const firstLink = new Uint16Array(nodes + 1);
  const links: number[] = [];
  for (let node = 0; node < nodes; node++) {
    const tile = node >> 3;
    const exits = (node & 7) <= RIGHT ? exitsOf(tile, (node & 7) as Direction) : [];
    for (const exit of exits) links.push(8 * maze.neighbour(tile, exit) + exit);
    firstLink[node + 1] = links.length;
  }
  const queue = new Uint16Array(nodes);
  const seen = new Uint8Array(nodes);
  return (start, heading) => {
    const distances = new Uint16Array(maze.tiles.length).fill(FAR);
    queue[0] = 8 * start + heading;
    seen.fill(0);
    seen[queue[0]] = 1;
    for (let distance = 0, at = 0, length = 1; at < length; distance++) {
      for (const end = length; at < end; at++) {
        const node = queue[at];
        if (distance < distances[node >> 3]) distances[node >> 3] = distance;
        for (let link = firstLink[node]; link < firstLink[node + 1]; link++) {
          if (seen[links[link]]++ === 0) queue[length++] = links[link];
        }
      }
    }
    return distances;
  };
}

/** Plain numbers sort much faster than with a comparison, so each tile rides in the low 16 bits of its distance. */
function sortedTiles(distances: Distances): Uint16Array {
  const keys = new Uint32Array(distances).map((distance, tile) => (distance << 16) | tile);
  return new Uint16Array(keys.sort());
}

export class Paths {
  readonly #maze: Maze;
  readonly #walker = lazy(() => measurer(this.#maze, (tile, heading) => this.#maze.onward(tile, heading)));
  readonly #hunter = lazy(() => measurer(this.#maze, (tile, heading) => this.#maze.huntingExits(tile, heading)));
  readonly #walks: (Distances | undefined)[];
  readonly #byDistance: (Readonly<Uint16Array> | undefined)[];
  // These two are by 5 * tile + direction.
  readonly #hunts: (Distances | undefined)[];
  readonly #corridors: (readonly Tile[] | undefined)[];

  constructor(maze: Maze) {
    const count = maze.tiles.length;
    this.#maze = maze;
    this.#walks = emptyTable(count);
    this.#byDistance = emptyTable(count);
    this.#hunts = emptyTable(5 * count);
    this.#corridors = emptyTable(5 * count);
  }

  /** From a tile to every tile, and back. */
  distancesFrom(tile: Tile): Distances {
    this.#walks[tile] ??= this.#walker()(tile, NONE);
    return this.#walks[tile];
  }

  /** The same for a ghost that arrives on a tile: it cannot turn back, and in some places not up. */
  huntsFrom(tile: Tile, heading: Direction): Distances {
    const key = 5 * tile + heading;
    this.#hunts[key] ??= this.#hunter()(tile, heading);
    return this.#hunts[key];
  }

  /** Every tile, the nearest to this one first; of equals, in reading order. */
  nearestFirst(tile: Tile): Readonly<Uint16Array> {
    this.#byDistance[tile] ??= sortedTiles(this.distancesFrom(tile));
    return this.#byDistance[tile];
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
}
