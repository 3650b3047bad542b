import { Failure } from '../../../base/errors.ts';
import { DIRECTION_NAMES } from '../../../engine/command.ts';
import { COLUMNS, type Maze, NOWHERE, type Tile } from '../rules/maze.ts';

/** A maze's exits and distances for programs, which give places as `{x, y}` or `[x, y]`. */
export function queriesFor(maze: Maze): object {
  const tileOf = (place: { x: number; y: number } | undefined): Tile => {
    const [x, y] = Array.isArray(place) ? place : [place?.x, place?.y];
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw new Failure('A place is {x, y} or [x, y], in whole tiles.');
    return x >= -1 && x <= COLUMNS ? maze.tileAt(x, y) : NOWHERE;
  };
  type Place = Parameters<typeof tileOf>[0];
  return {
    exits: (place: Place) => (maze.exits[tileOf(place)] ?? []).map((exit) => DIRECTION_NAMES[exit]),
    distance: (from: Place, to: Place) => {
      const [start, end] = [tileOf(from), tileOf(to)];
      return start === NOWHERE || end === NOWHERE ? Infinity : maze.paths.distancesFrom(start)[end];
    },
  };
}
