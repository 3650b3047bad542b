import type { Box } from '../../engine/geometry.ts';
import { between, fraction, type Random } from '../../engine/random.ts';

export const FIELD = { width: 432, height: 243 } as const;
const COLUMNS = 3;
/** At 80x24 a row of bricks is then exactly two rows of cells, so even ASCII leaves a gap. */
export const ROWS = 11;
const MIN_BRICKS = 20;
const COLUMN_PITCH = FIELD.width / 26;
const ROW_PITCH = FIELD.height / ROWS;

/** Every place for a brick, column by column from the left. The gaps are narrower than the ball. */
export const PLACES: readonly Box[] = Array.from({ length: COLUMNS * ROWS }, (_, place) => ({
  x: FIELD.width - (COLUMNS - Math.floor(place / ROWS) - 1 / 3) * COLUMN_PITCH,
  y: ((place % ROWS) + 0.45) * ROW_PITCH,
  width: (2 / 3) * COLUMN_PITCH,
  height: 0.74 * ROW_PITCH,
}));

export const WALL_FRONT = PLACES[0].x - PLACES[0].width / 2;

/** For each place 0, or a brick's shade from 1 to 4. */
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
