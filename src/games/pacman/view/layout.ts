// Where the maze falls on a grid of cells. Pixels show it as it is. Characters are too coarse for that in a short
// window, so there the lanes keep their height and the walls between them fold flat.

import { memoPer } from '../../../base/memo.ts';
import { type Direction, DOWN, UP } from '../../../engine/command.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Projection } from '../../../gfx/canvas.ts';
import type { Cells } from '../../../gfx/cells.ts';
import type { Look } from '../../../gfx/color.ts';
import type { Area, Size } from '../../../gfx/view.ts';
import { COLUMNS, HOUSE_Y, type Maze, ROWS, TILE } from '../rules/maze.ts';

export interface MazeLayout {
  walls: Projection;
  /** For what moves: it glides evenly from lane to lane, however the wall between them is folded. */
  lanes: Projection;
  /** A sprite's size in the maze's pixels. */
  sprite: Size;
  panel?: Area;
}

const PANEL_WIDTH = { least: 23, most: 36 };
const HOUSE_ROW = HOUSE_Y >> 3;

/** Of a tile, in the maze's pixels. */
export const centreOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });

/** The rows in which one can walk sideways, or a corridor ends. */
function lanesOf(maze: Maze): number[] {
  const isShaft = ([first, second, third]: readonly Direction[]): boolean => first === UP && second === DOWN && !third;
  const rows = maze.tiles.filter((_, tile) => !isShaft(maze.exits[tile])).map(({ y }) => y);
  return [...new Set([...rows, HOUSE_ROW])].sort((a, b) => a - b);
}

/** The steps from a row of tiles to the next that lie inside a wall, in the order in which they unfold. */
function foldsOf(lanes: readonly number[]): number[] {
  const folds = [...Array(ROWS - 1).keys()].filter((y) => !lanes.includes(y) && !lanes.includes(y + 1));
  const rank = (y: number): number =>
    folds.includes(y - 1) ? 99 : folds.includes(y + 1) ? 0 : Math.abs(y + 0.5 - HOUSE_ROW);
  return folds.toSorted((a, b) => rank(a) - rank(b));
}

export function smallestWindow(maze: Maze): Size {
  return { width: 2 * COLUMNS - 1 + PANEL_WIDTH.least, height: Math.max(22, ROWS - foldsOf(lanesOf(maze)).length) };
}

/** From the maze's pixels to rows, in straight lines between those of the tiles in `known`. */
function through(known: readonly number[], rows: readonly number[]): Projection['row'] {
  return (y) => {
    const tile = y / TILE - 0.5;
    const after = clamp(known.findLastIndex((row) => row <= tile) + 1, 1, known.length - 1);
    const [from, to] = [known[after - 1], known[after]];
    return rows[from] + ((tile - from) / (to - from)) * (rows[to] - rows[from]);
  };
}

function place(window: Size, width: number, height: number): { area: Area; panel?: Area } {
  const beside = window.width - width;
  const panelWidth = beside < PANEL_WIDTH.least ? 0 : Math.min(beside, PANEL_WIDTH.most);
  const area = { x: (beside - panelWidth) >> 1, y: (window.height - height) >> 1, width, height };
  return { area, panel: panelWidth ? { ...area, x: area.x + width, width: panelWidth } : undefined };
}

function inCharacters(maze: Maze, window: Size, ascii: boolean): MazeLayout {
  const lanes = lanesOf(maze);
  const folds = foldsOf(lanes);
  const laneSteps = ROWS - 1 - folds.length;
  const widest = Math.floor((window.width - PANEL_WIDTH.least - 1) / (COLUMNS - 1));
  const columns = clamp(Math.ceil((window.height - 1) / 15 - 0.2), 2, Math.max(2, widest));
  const room = Math.min(window.height - 1, 18 * columns);
  // From the wall above a lane to the wall below it.
  const corridor = clamp(Math.floor((2 * (room - 3)) / laneSteps), 2, columns);
  // A maze with few folds must not stretch them to fill the window.
  const spare = clamp(room - (laneSteps * corridor) / 2, 0, columns * folds.length);
  const step = (y: number): number =>
    folds.includes(y) ? Math.floor((spare + folds.length - 1 - folds.indexOf(y)) / folds.length) : corridor / 2;
  const rows = [0.5];
  for (let y = 0; y < ROWS - 1; y++) rows.push(rows[y] + step(y));

  const { area, panel } = place(window, columns * (COLUMNS - 1) + 1, Math.ceil(rows[ROWS - 1]));
  const placed = rows.map((row) => row + area.y);
  const column = (x: number): number => area.x + 0.5 + (x / TILE - 0.5) * columns;
  const scale = { width: columns / TILE, height: corridor / 2 / TILE };
  const [across, down] = ascii ? [2 * columns - 1, corridor - 1] : [2 * corridor, corridor];
  return {
    walls: { area, scale, column, row: through([...rows.keys()], placed) },
    lanes: { area, scale, column, row: through(lanes, placed) },
    sprite: { width: across / scale.width, height: down / scale.height },
    panel,
  };
}

function inPixels(window: Size, cell: Size): MazeLayout {
  const beside = window.width >= 2 * COLUMNS - 1 + PANEL_WIDTH.least && window.height >= 22 ? PANEL_WIDTH.least : 0;
  const tile = Math.floor(
    Math.min((window.height * cell.height) / ROWS, ((window.width - beside) * cell.width) / COLUMNS),
  );
  const [across, down] = [tile * COLUMNS, tile * ROWS];
  const [width, height] = [Math.ceil(across / cell.width), Math.ceil(down / cell.height)];
  const { area, panel } = place(beside ? window : { ...window, width }, width, height);
  if (!beside) area.x = (window.width - width) >> 1;
  const top = area.y * cell.height + ((height * cell.height - down) >> 1);
  const projection: Projection = {
    area,
    scale: { width: tile / TILE / cell.width, height: tile / TILE / cell.height },
    column: (x) => area.x + (x * tile) / TILE / cell.width,
    row: (y) => (top + (y * tile) / TILE) / cell.height,
  };
  return { walls: projection, lanes: projection, sprite: { width: 13.5, height: 13.5 }, panel };
}

/** Only a preview is too small for the maze. There it scrolls to follow a point, several cells at a time. */
function scrolled(layout: MazeLayout, window: Size, follow: Point): MazeLayout {
  const { area, column, row } = layout.lanes;
  const shiftFor = (room: number, length: number, start: number, at: number, step: number): number =>
    length > room ? clamp(step * Math.round((room / 2 - at + start) / step), room - length, 0) - start : 0;
  const across = shiftFor(window.width, area.width, area.x, column(follow.x), 16);
  const down = shiftFor(window.height, area.height, area.y, row(follow.y), 4);
  const moved = (one: Projection): Projection => ({
    ...one,
    area: { ...area, x: area.x + across, y: area.y + down },
    column: (at) => one.column(at) + across,
    row: (at) => one.row(at) + down,
  });
  return { ...layout, walls: moved(layout.walls), lanes: moved(layout.lanes), panel: undefined };
}

/** Blocks reach half way into a wall, which stays whole only as a colour behind them. */
export const usesLetters = ({ ascii, colors }: Look): boolean => ascii || colors === 0;

/** A grid keeps its size and look, so each frame need not look them up. */
const layouts = memoPer<Cells, Maze, MazeLayout>(1);

export function layoutFor(cells: Cells, maze: Maze, follow: Point): MazeLayout {
  const { width, height, look } = cells;
  const layout = layouts(cells).get(maze, () =>
    look.cellSize
      ? inPixels({ width, height }, look.cellSize)
      : inCharacters(maze, { width, height }, usesLetters(look)),
  );
  const { area } = layout.lanes;
  return area.height > height || area.width > width ? scrolled(layout, cells, follow) : layout;
}
