// What a learner in one seat may do and what it sees.
import type { Direction } from '../engine/command.ts';

/**
 * A state as numbers, from the seat's own point of view. It reads only what `Observer.restore` gives back, so that a
 * trained policy sees the same as a bot.
 */
export interface ObservationEncoder<S, Numbers> {
  /** The same for all states of matches with the same options. */
  shape(state: S): number[];
  /** `out` is all zeros from `at` on. It runs millions of times a second, so it makes no objects. */
  write(state: S, out: Numbers, at: number): void;
}

export interface SeatLearning<S = unknown> {
  /** What each of the seat's pieces may do. An action is a place in this list. */
  actions: readonly Direction[];
  /** From -1 to 1. */
  vector: ObservationEncoder<S, Float32Array>;
  /** Planes, rows and columns, from 0 to FULL. */
  grid: ObservationEncoder<S, Uint8Array>;
  /** For a seat that would gain by stalling: the most that its return can be, if the match outlasts the usual limit. */
  cutOffReturn?: number;
}

export const FULL = 255;

/** Cuts a value to the vector's range, in a fraction of the time that `clamp` takes. */
export const unit = (value: number): number => (Math.abs(value) > 1 ? Math.sign(value) : value);

/** A place from 0 to `length`, in the vector's range. */
export const along = (place: number, length: number): number => unit((2 * place) / length - 1);

/** Lays square cells over a field, for a game that has no tiles of its own. */
export class Raster {
  readonly rows: number;
  readonly columns: number;
  /** Cells in a plane. */
  readonly size: number;

  constructor(
    field: { width: number; height: number },
    private readonly cell: number,
  ) {
    this.rows = Math.ceil(field.height / cell);
    this.columns = Math.ceil(field.width / cell);
    this.size = this.rows * this.columns;
  }

  /** Adds to each cell the share of it that a box covers, which tells a place more finely than the cells do. */
  paint(out: Uint8Array, plane: number, x: number, y: number, width = this.cell, height = this.cell, ink = FULL): void {
    const { cell, rows, columns } = this;
    const left = (x - width / 2) / cell;
    const right = Math.min(columns, (x + width / 2) / cell);
    const top = (y - height / 2) / cell;
    const bottom = Math.min(rows, (y + height / 2) / cell);
    for (let row = Math.max(0, Math.floor(top)); row < bottom; row++) {
      const tall = Math.min(bottom, row + 1) - Math.max(top, row);
      for (let column = Math.max(0, Math.floor(left)); column < right; column++) {
        const wide = Math.min(right, column + 1) - Math.max(left, column);
        const at = plane + row * columns + column;
        out[at] = Math.min(FULL, out[at] + Math.round(ink * tall * wide));
      }
    }
  }
}
