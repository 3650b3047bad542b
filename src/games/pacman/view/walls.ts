// Walls are outlines through the centres of the wall tiles that touch a corridor, as in the arcade.
import type { Point } from '../../../engine/geometry.ts';
import { type Joint, SIDE } from '../../../gfx/canvas.ts';
import { COLUMNS, isInHouse, type Maze, NOWHERE, ROWS, TILE } from '../rules/maze.ts';

export interface Outline {
  walls: Joint[];
  door: Joint[];
  /** Its first joint, whose line to the next is all that characters need. */
  doorInCells: Joint[];
  /** The top left of each square whose four corners are in a wall. */
  inside: Point[];
}

/** A wall of one tile has no neighbour to join, so it is a dash of its own width. */
function pillar({ x, y }: Joint): Joint[] {
  return [
    { x: x - TILE / 2, y, sides: SIDE.right },
    { x: x + TILE / 2, y, sides: SIDE.left },
  ];
}

function trace(maze: Maze): Outline {
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < COLUMNS && (maze.tileAt(x, y) !== NOWHERE || isInHouse(x, y));
  const isWall = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < COLUMNS && y < ROWS && !isOpen(x, y);
  const joinsRight = (x: number, y: number): boolean =>
    isWall(x, y) && isWall(x + 1, y) && [-1, 1].some((dy) => isOpen(x, y + dy) || isOpen(x + 1, y + dy));
  const joinsDown = (x: number, y: number): boolean =>
    isWall(x, y) && isWall(x, y + 1) && [-1, 1].some((dx) => isOpen(x + dx, y) || isOpen(x + dx, y + 1));
  const outline: Outline = { walls: [], door: [], doorInCells: [], inside: [] };
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const across = SIDE.right * +joinsRight(x, y) + SIDE.left * +joinsRight(x - 1, y);
      const sides = across + SIDE.down * +joinsDown(x, y) + SIDE.up * +joinsDown(x, y - 1);
      const joint = { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, sides };
      if (sides) outline.walls.push(joint);
      else if (isWall(x, y) && (isOpen(x, y - 1) || isOpen(x, y + 1))) outline.walls.push(...pillar(joint));
      if ([0, 1].every((dy) => isWall(x, y + dy) && isWall(x + 1, y + dy))) outline.inside.push(joint);
      if (maze.rows[y][x] === '-') outline.door.push({ ...joint, sides: SIDE.left + SIDE.right });
    }
  }
  return { ...outline, doorInCells: outline.door.slice(0, 1) };
}

const traced = new WeakMap<Maze, Outline>();

export function outlineOf(maze: Maze): Outline {
  if (!traced.has(maze)) traced.set(maze, trace(maze));
  return traced.get(maze) as Outline;
}
