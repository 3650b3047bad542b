// How eaten ghosts get back to the door.
import { type Direction, LEFT, NONE, OPPOSITE, RIGHT } from '../../../engine/command.ts';
import { exitToward } from './aim.ts';
import type { Tile, TileGraph } from './graph.ts';

/**
 * The way to take, by 5 * tile + heading. Eyes aim straight at the door, as in the arcade. In other mazes that can
 * lead in circles, and from there they take the shortest way to a place from which it does not.
 */
export function waysHome(maze: TileGraph, [left, right]: readonly Tile[]): Direction[] {
  const ways = new Array<Direction>(5 * maze.tiles.length).fill(NONE);
  // Moves that are known to lead home, found backward from the two that pass the door.
  const moves: [from: Tile, exit: Direction][] = [
    [left, RIGHT],
    [right, LEFT],
  ];
  for (const mustAim of [true, false]) {
    for (const [tile, exit] of moves) {
      for (const back of maze.exits[tile]) {
        const heading = OPPOSITE[back];
        const exits = maze.onward(tile, heading);
        if (ways[5 * tile + heading] !== NONE || !exits.includes(exit)) continue;
        if (mustAim && exit !== exitToward(maze.tiles[tile], exits, maze.tiles[left])) continue;
        ways[5 * tile + heading] = exit;
        moves.push([maze.neighbour(tile, back), heading]);
      }
    }
  }
  return ways;
}
