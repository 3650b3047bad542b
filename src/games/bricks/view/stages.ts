// The campaign's walls as its map shows them.
import { memoised } from '../../../base/memo.ts';
import { createRandom } from '../../../engine/random.ts';
import type { Art, Icon } from '../../../gfx/art.ts';
import { type Color, PALETTE } from '../../../gfx/color.ts';
import { CAMPAIGN_LAYOUT, EMPTY, EXPLOSIVE, planWall, STEEL } from '../campaign/walls.ts';
import { ROWS } from '../wall.ts';
import { ROW_COLORS, STEEL_INK } from './art.ts';

const COLUMNS = CAMPAIGN_LAYOUT.places.length / ROWS;
/** One more than a wall has, so that it takes whole cells. */
const HEIGHT = ROWS + 1;
/** From this many rows of cells there is room for gaps between the bricks. */
const GAPS_FROM = 18;

function iconFor(plan: string): Icon {
  const markAt = (column: number, row: number): string => (row < ROWS ? plan[column * ROWS + row] : EMPTY);
  const inkAt = (column: number, row: number): Color | undefined =>
    ({ [EMPTY]: undefined, [STEEL]: STEEL_INK, [EXPLOSIVE]: PALETTE.bright, plain: ROW_COLORS[row] })[
      /\d/.test(markAt(column, row)) ? 'plain' : markAt(column, row)
    ];
  const shapes: Art['shapes'] = ({ aspect, rows = GAPS_FROM }) =>
    [...ROW_COLORS, STEEL_INK, PALETTE.bright].map((ink) => ({
      ink,
      edge: (x, y) => {
        const [column, row] = [((x / aspect + 1) / 2) * COLUMNS, ((y + 1) / 2) * HEIGHT];
        const isGap = rows >= GAPS_FROM && Math.max(column % 1, row % 1) > 0.7;
        return !isGap && inkAt(Math.floor(column), Math.floor(row)) === ink ? -1 : 1;
      },
    }));
  const has = (column: number, row: number): number => Number(markAt(column, row) !== EMPTY);
  const drawn = (height: number, glyph: (column: number, row: number) => string): string[] =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: COLUMNS }, (_, column) => glyph(column, row)).join(''),
    );
  const ascii = [
    drawn(HEIGHT / 2, (column, row) => " '.#"[has(column, 2 * row) + 2 * has(column, 2 * row + 1)]),
    drawn(HEIGHT, (column, row) => (has(column, row) ? '[]' : '  ')),
  ];
  return { width: COLUMNS, height: HEIGHT, art: { ink: PALETTE.accent, ascii, steps: [1, 2], shapes } };
}

/** A wall that chance scatters is shown as one of its kind. */
export const wallIcon = memoised((level: number) => iconFor(planWall(level, createRandom(level))));
