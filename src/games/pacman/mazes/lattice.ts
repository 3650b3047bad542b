// The left half of a maze as a grid of cells, each of which belongs to a piece of wall. A corridor runs wherever two
// pieces meet, so none can end blindly, and none can be two tiles wide.
import { COLUMNS, ROWS } from '../rules/maze.ts';

/** Cells are numbered in reading order. The first column and the first and last rows of them lie outside the maze. */
export type Cell = number;
/** By cell. The pieces of the outer wall are below 0, and a tunnel runs where two of them meet. */
export type Pieces = readonly number[];

export const HALF = COLUMNS / 2;

/** The cell before a tile and the cell after it, which are the same unless the tile is on one of `lines`. */
function sides(lines: readonly number[], at: number): [number, number] {
  return [lines.filter((line) => line < at).length, lines.filter((line) => line <= at).length];
}

export class Lattice {
  /** In cells. The last column lies across the mirror. */
  readonly width: number;
  readonly cells: readonly Cell[];
  readonly #across: readonly [number, number][];
  readonly #down: readonly [number, number][];

  /** Corridors can run down `shafts`, which are columns of tiles, and along `lanes`, which are rows. */
  constructor(
    readonly shafts: readonly number[],
    readonly lanes: readonly number[],
  ) {
    this.width = shafts.length + 1;
    this.cells = [...Array(this.width * (lanes.length + 1)).keys()];
    this.#across = Array.from({ length: HALF }, (_, x) => sides(shafts, x));
    this.#down = Array.from({ length: ROWS }, (_, y) => sides(lanes, y));
  }

  /** The cell that a tile is in; from a line, the one to the right or below. */
  cellAt(x: number, y: number): Cell {
    return this.#down[y][1] * this.width + this.#across[x][1];
  }

  /** The tiles at the corners of a cell, which it shares with its neighbours. */
  boundsOf(cell: Cell): { left: number; right: number; top: number; bottom: number } {
    const [column, row] = [cell % this.width, Math.floor(cell / this.width)];
    const { shafts, lanes } = this;
    return {
      left: shafts[column - 1] ?? 0,
      right: shafts[column] ?? HALF,
      top: lanes[row - 1] ?? 0,
      bottom: lanes[row] ?? ROWS - 1,
    };
  }

  isOpen(pieces: Pieces, x: number, y: number): boolean {
    const [left, right] = this.#across[x];
    const above = this.#down[y][0] * this.width;
    const below = this.#down[y][1] * this.width;
    const piece = pieces[above + left];
    return piece !== pieces[above + right] || piece !== pieces[below + left] || piece !== pieces[below + right];
  }
}
