// Distances in one maze, in tiles, for every AI that needs them. Each row of a table is worked out on first use.

import { lazy } from '../../../base/lazy.ts';
import { cheapest } from '../../../engine/cheapest.ts';
import { type Direction, RIGHT } from '../../../engine/command.ts';
import type { Tile, TileGraph } from './graph.ts';

/** Farther than any tile. */
export const FAR = 0xffff;

/** By tile. */
export type Distances = Readonly<Uint16Array>;

function emptyTable<T>(length: number): (T | undefined)[] {
  return new Array(length).fill(undefined);
}

/** Gives empty rows for a table. A buffer of its own for each would cost as much as working the row out. */
function rowMaker(length: number): () => Uint16Array {
  let store = new Uint16Array(0);
  let used = 0;
  return () => {
    if (used === store.length) [store, used] = [new Uint16Array(8 * length), 0];
    used += length;
    return store.subarray(used - length, used);
  };
}

/** Gives a breadth-first search for one who may turn back. Searches run hundreds of times, so they use flat arrays. */
function walker(maze: TileGraph): (start: Tile) => Distances {
  const queue = new Uint16Array(maze.tiles.length);
  const newRow = rowMaker(maze.tiles.length);
  return (start) => {
    const distances = newRow().fill(FAR);
    queue[0] = start;
    distances[start] = 0;
    for (let at = 0, length = 1; at < length; at++) {
      const tile = queue[at];
      const exits = maze.exits[tile];
      for (let index = 0; index < exits.length; index++) {
        const next = maze.neighbour(tile, exits[index]);
        if (distances[next] !== FAR) continue;
        distances[next] = distances[tile] + 1;
        queue[length++] = next;
      }
    }
    return distances;
  };
}

/** The same for a hunting ghost, whose ways on depend on its heading. */
function hunter(maze: TileGraph): (start: Tile, heading: Direction) => Distances {
  // A node is 8 * tile + heading. It leads to the nodes in `links` from its own `firstLink` up to the next node's.
  const nodes = 8 * maze.tiles.length;
  const firstLink = new Uint16Array(nodes + 1);
  const links = new Uint16Array(16 * maze.tiles.length);
  for (let node = 0, count = 0; node < nodes; node++) {
    const tile = node >> 3;
    const exits = (node & 7) <= RIGHT ? maze.huntingExits(tile, (node & 7) as Direction) : [];
    for (const exit of exits) links[count++] = 8 * maze.neighbour(tile, exit) + exit;
    firstLink[node + 1] = count;
  }
  const queue = new Uint16Array(nodes);
  const seen = new Uint8Array(nodes);
  const newRow = rowMaker(maze.tiles.length);
  return (start, heading) => {
    const distances = newRow().fill(FAR);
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

/** Gives a counting sort of the tiles by distance. All can be reached, so no distance is as large as their number. */
function sorter(count: number): (distances: Distances) => Uint16Array {
  const places = new Uint16Array(count + 1);
  const newRow = rowMaker(count);
  return (distances) => {
    const tiles = newRow();
    places.fill(0);
    for (let tile = 0; tile < count; tile++) places[distances[tile] + 1]++;
    for (let distance = 1; distance < count; distance++) places[distance] += places[distance - 1];
    for (let tile = 0; tile < count; tile++) tiles[places[distances[tile]]++] = tile;
    return tiles;
  };
}

/** `Paths.corridor`, for whoever asks only once. */
export function followCorridor(maze: TileGraph, start: Tile, direction: Direction): Tile[] {
  if (!maze.exits[start].includes(direction)) return [];
  const tiles: Tile[] = [];
  let tile = start;
  let heading = direction;
  do {
    tile = maze.neighbour(tile, heading);
    tiles.push(tile);
    heading = maze.onward(tile, heading)[0];
  } while (maze.exits[tile].length === 2 && tile !== start);
  return tiles;
}

export class Paths {
  readonly #maze: TileGraph;
  readonly #walker = lazy(() => walker(this.#maze));
  readonly #hunter = lazy(() => hunter(this.#maze));
  readonly #sorter = lazy(() => sorter(this.#maze.tiles.length));
  readonly #newRow: () => Uint16Array;
  readonly #walks: (Distances | undefined)[];
  readonly #byDistance: (Readonly<Uint16Array> | undefined)[];
  // These two are by 5 * tile + direction. Only the stronger AIs need them.
  #hunts: (Distances | undefined)[] | undefined;
  #corridors: (readonly Tile[] | undefined)[] | undefined;

  constructor(maze: TileGraph) {
    const count = maze.tiles.length;
    this.#maze = maze;
    this.#newRow = rowMaker(count);
    this.#walks = emptyTable(count);
    this.#byDistance = emptyTable(count);
  }

  /** From a tile to every tile, and back. */
  distancesFrom(tile: Tile): Distances {
    this.#walks[tile] ??= this.#walker()(tile);
    return this.#walks[tile];
  }

  /** The same for a ghost that arrives on a tile: it cannot turn back, and in some places not up. */
  huntsFrom(tile: Tile, heading: Direction): Distances {
    const key = 5 * tile + heading;
    this.#hunts ??= emptyTable(5 * this.#walks.length);
    this.#hunts[key] ??= this.#hunt(tile, heading);
    return this.#hunts[key];
  }

  /** Every tile, the nearest to this one first; of equals, in reading order. */
  nearestFirst(tile: Tile): Readonly<Uint16Array> {
    this.#byDistance[tile] ??= this.#sorter()(this.distancesFrom(tile));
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
    this.#corridors ??= emptyTable(5 * this.#walks.length);
    this.#corridors[key] ??= followCorridor(this.#maze, tile, direction);
    return this.#corridors[key];
  }

  /** Where a ghost has no choice, all is one farther than from its next tile, which is much quicker than a search. */
  #hunt(tile: Tile, heading: Direction): Distances {
    const maze = this.#maze;
    const exits = maze.huntingExits(tile, heading);
    // The start always searches, for in a maze without a junction this would never end.
    if (exits.length !== 1 || tile === maze.startTile) return this.#hunter()(tile, heading);
    const after = this.huntsFrom(maze.neighbour(tile, exits[0]), exits[0]);
    const distances = this.#newRow();
    for (let to = 0; to < after.length; to++) distances[to] = Math.min(FAR, after[to] + 1);
    distances[tile] = 0;
    return distances;
  }
}
