// Walls are outlines through the centres of the wall tiles that touch a corridor, as in the arcade.
import type { Point } from '../../../engine/geometry.ts';
import { COLUMNS, DOOR_ROW, isInHouse, type Maze, NOWHERE, ROWS } from '../rules/maze.ts';

export interface WallCell extends Point {
  unicode: number;
  ascii: number;
  door: boolean;
}

const [UP, LEFT, DOWN, RIGHT] = [1, 2, 4, 8];
/** By the sum of the sides that a line leaves through. */
const UNICODE = ' │─╯││╮┤─╰─┴╭├┬┼';
const ASCII = ' |-+||++-+-+++++';

export function traceWalls(maze: Maze, scale: number, rows: readonly number[]): WallCell[] {
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < COLUMNS && (maze.tileAt(x, y) !== NOWHERE || isInHouse(x, y));
  const isWall = (x: number, y: number): boolean => x < COLUMNS && y < ROWS && !isOpen(x, y);
  const width = scale * COLUMNS;
  const sides = new Map<number, number>();
  const join = (from: number, to: number, stride: number, out: number, back: number): void => {
    for (let cell = from; cell < to; cell += stride) {
      sides.set(cell, (sides.get(cell) ?? 0) | out);
      sides.set(cell + stride, (sides.get(cell + stride) ?? 0) | back);
    }
  };
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      if (!isWall(x, y)) continue;
      const cell = rows[y] * width + scale * x;
      const besideRow = [-1, 1].some((dy) => isOpen(x, y + dy) || isOpen(x + 1, y + dy));
      const besideColumn = [-1, 1].some((dx) => isOpen(x + dx, y) || isOpen(x + dx, y + 1));
      if (isWall(x + 1, y) && besideRow) join(cell, cell + scale, 1, RIGHT, LEFT);
      if (isWall(x, y + 1) && besideColumn) join(cell, rows[y + 1] * width + scale * x, width, DOWN, UP);
    }
  }
  return [...sides].map(([cell, mask]) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const door =
      y === rows[DOOR_ROW] && [Math.floor, Math.ceil].some((round) => maze.rows[DOOR_ROW][round(x / scale)] === '-');
    return {
      x,
      y,
      door,
      unicode: (door ? '┄' : UNICODE[mask]).charCodeAt(0),
      ascii: (door ? '=' : ASCII[mask]).charCodeAt(0),
    };
  });
}
