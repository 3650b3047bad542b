// What a learner in one seat may do and what it sees.
import type { Direction } from '../engine/command.ts';
import type { Size } from '../engine/geometry.ts';
import type { Options } from '../engine/options.ts';

/**
 * A state as numbers, from the seat's own point of view. It reads only what `Observer.restore` gives back, so that a
 * trained policy sees the same as a bot.
 */
export interface ObservationEncoder<S, Numbers> {
  /** The same for all states of matches with the same options. */
  shape(state: S): number[];
  /** `out` is all zeros from `at` on. It runs millions of times a second, so it makes no objects. */
  write(state: S, out: Numbers, at: number): void;
  /** Gives a quicker `write` for the states of one match in their order, which may remember what has not changed. */
  writerForMatch?(): ObservationEncoder<S, Numbers>['write'];
}

export interface SeatLearning<S = unknown> {
  /** What each of the seat's pieces may do. An action is a place in this list. */
  actions: readonly Direction[];
  /** From -1 to 1. */
  vector: ObservationEncoder<S, Float32Array>;
  /** Planes, rows and columns, from 0 to FULL. */
  grid: ObservationEncoder<S, Uint8Array>;
  /** Paints one grey picture of PIXELS by PIXELS. */
  pixels: ObservationEncoder<S, Uint8Array>['write'];
  /** As the screen shows them. */
  score(state: S): number;
  lives?(state: S): number;
  /** For options with which a match takes much memory: how many may be in one batch, and the words for those options. */
  batchLimit?(options: Options): { most: number; cause: string } | undefined;
  /** For a seat that would gain by stalling: the most that its return can be, if the match outlasts the usual limit. */
  cutOffReturn?: number;
}

export const FULL = 255;
export const PIXELS = 84;

/** Cuts a value to the vector's range, in a fraction of the time that `clamp` takes. */
export const unit = (value: number): number => (Math.abs(value) > 1 ? Math.sign(value) : value);

/** A place from 0 to `length`, in the vector's range. */
export const along = (place: number, length: number): number => unit((2 * place) / length - 1);

/** Lays cells over a field. */
export class Raster {
  readonly rows: number;
  readonly columns: number;
  /** Cells in a plane. */
  readonly size: number;

  constructor(
    field: Size,
    readonly cell: Size,
    /** Whether a box hides what is under it, and does not add to it. */
    private readonly isOpaque = false,
  ) {
    this.rows = Math.round(field.height / cell.height);
    this.columns = Math.round(field.width / cell.width);
    this.size = this.rows * this.columns;
  }

  /** Adds to each cell the share of it that a box covers, which tells a place more finely than the cells do. */
  paint(
    out: Uint8Array,
    plane: number,
    x: number,
    y: number,
    width = this.cell.width,
    height = this.cell.height,
    ink = FULL,
  ): void {
    const { cell, rows, columns, isOpaque } = this;
    const left = (x - width / 2) / cell.width;
    const right = Math.min(columns, (x + width / 2) / cell.width);
    const top = (y - height / 2) / cell.height;
    const bottom = Math.min(rows, (y + height / 2) / cell.height);
    for (let row = Math.max(0, Math.floor(top)); row < bottom; row++) {
      const tall = Math.min(bottom, row + 1) - Math.max(top, row);
      for (let column = Math.max(0, Math.floor(left)); column < right; column++) {
        const wide = Math.min(right, column + 1) - Math.max(left, column);
        const at = plane + row * columns + column;
        // Math.round is several times slower.
        const sum = out[at] + Math.floor((isOpaque ? ink - out[at] : ink) * tall * wide + 0.5);
        out[at] = Math.min(FULL, sum);
      }
    }
  }
}

export const pixelRaster = (field: Size): Raster =>
  new Raster(field, { width: field.width / PIXELS, height: field.height / PIXELS }, true);

/** In the pixels, a ball is two of them wide and high. A faint one behind it shows its speed in a single picture. */
export function paintPixelBall(raster: Raster, out: Uint8Array, at: number, x: number, y: number, ink = FULL): void {
  raster.paint(out, at, x, y, 2 * raster.cell.width, 2 * raster.cell.height, ink);
}

export const TRAIL = { ink: 70, ticks: 4 } as const;
