import type { Direction } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';

/** The number of a place where one can walk, in reading order. It means nothing in another maze. */
export type Tile = number;

/** What path finding needs of a maze. `Maze` says what each member means. */
export interface TileGraph {
  readonly tiles: readonly Point[];
  readonly exits: readonly (readonly Direction[])[];
  readonly startTile: Tile;
  neighbour(tile: Tile, direction: Direction): Tile;
  onward(tile: Tile, heading: Direction): readonly Direction[];
  huntingExits(tile: Tile, heading: Direction): readonly Direction[];
}
