// Where the maze's tiles and pixels fall on a grid of cells.
import type { Point } from '../../../engine/geometry.ts';
import type { Size } from '../../../gfx/view.ts';
import { COLUMNS, type Maze, ROWS, TILE } from '../rules/maze.ts';
import { traceWalls, type WallCell } from './walls.ts';

export interface Layout extends Size {
  /** Columns to a tile: 2, 3 or 4. */
  scale: number;
  /** The row of each row of tiles. */
  rows: readonly number[];
  walls(maze: Maze): readonly WallCell[];
}

export const PANEL_WIDTH = 23;

/** To fit in 22 rows, each of these rows of tiles shares a line with the one above it. They suit the classic maze. */
const FOLDED_ROWS = [4, 7, 10, 13, 16, 19, 22, 25, 28];

function layout(scale: number, rowOf: (y: number) => number): Layout {
  const rows = Array.from({ length: ROWS }, (_, y) => rowOf(y));
  const size = { width: scale * (COLUMNS - 1) + 1, height: rows[ROWS - 1] + 1 };
  const traced = new WeakMap<Maze, readonly WallCell[]>();
  const walls = (maze: Maze): readonly WallCell[] => {
    const cells = traced.get(maze) ?? traceWalls(maze, scale, rows);
    traced.set(maze, cells);
    return cells;
  };
  return { scale, rows, ...size, walls };
}

export const FOLDED: Layout = layout(2, (y) => y - FOLDED_ROWS.filter((row) => row <= y).length);
const UNFOLDED = [4, 3, 2].map((scale) => layout(scale, (y) => Math.floor((y * scale) / 2)));

export function layoutFor({ width, height }: Size): Layout {
  return UNFOLDED.find((one) => one.width + PANEL_WIDTH <= width && one.height <= height) ?? FOLDED;
}

/** The top left cell of a sprite of this size around a pixel, from the maze's own top left. */
export function placeSprite({ scale, rows }: Layout, { x, y }: Point, size: Size): Point {
  const column = Math.round((x / TILE - 0.5) * scale) - (size.width >> 1);
  if (size.height === 1) return { x: column, y: rows[y >> 3] };
  // It fills the lane from wall to wall, and slides from one lane to the next.
  const lane = Math.floor(y / TILE - 0.5);
  const progress = y / TILE - 0.5 - lane;
  return { x: column, y: 1 + Math.round(rows[lane - 1] + progress * (rows[lane] - rows[lane - 1])) };
}
