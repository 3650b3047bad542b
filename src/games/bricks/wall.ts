import { type Box, clamp } from '../../engine/geometry.ts';
import { between, fraction, type Random } from '../../engine/random.ts';

export const FIELD = { width: 432, height: 243 } as const;
const COLUMNS = 3;
/** At 80x24 a row of bricks is then exactly two rows of cells, so even ASCII leaves a gap. */
export const ROWS = 11;
const MIN_BRICKS = 20;
const COLUMN_PITCH = FIELD.width / 26;
const ROW_PITCH = FIELD.height / ROWS;

export interface WallLayout {
  /** Every place for a brick, column by column from the left. The gaps are narrower than the ball. */
  places: readonly Box[];
  /** The left edge of the first column. */
  front: number;
}

export function layoutFor(columns: number): WallLayout {
  const places = Array.from({ length: columns * ROWS }, (_, place) => ({
    x: FIELD.width - (columns - Math.floor(place / ROWS) - 1 / 3) * COLUMN_PITCH,
    y: ((place % ROWS) + 0.45) * ROW_PITCH,
    width: (2 / 3) * COLUMN_PITCH,
    height: 0.74 * ROW_PITCH,
  }));
  return { places, front: places[0].x - places[0].width / 2 };
}

/** The first place of the column that `x` lies in, or of the nearest column. */
export function columnStart({ places, front }: WallLayout, x: number): number {
  return clamp(Math.floor((x - front) / COLUMN_PITCH) * ROWS, 0, places.length - ROWS);
}

export const CLASSIC_LAYOUT = layoutFor(COLUMNS);
export const PLACES = CLASSIC_LAYOUT.places;

/** For each place 0, or else a classic brick's shade from 1 to 4, or the hits that a campaign's brick has left. */
export type Wall = number[];

export function countBricks(wall: Wall): number {
  return wall.filter(Boolean).length;
}

export function buildWall(random: Random): Wall {
  for (;;) {
    const chances = Array.from({ length: COLUMNS }, () => between(random, 0.55, 0.95));
    const wall = PLACES.map((_, place) =>
      fraction(random) < chances[Math.floor(place / ROWS)] ? Math.floor(between(random, 1, 5)) : 0,
    );
    if (countBricks(wall) >= MIN_BRICKS) return wall;
  }
}
