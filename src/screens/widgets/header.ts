import { bigTextSize, drawBigText } from '../../gfx/big-text.ts';
import type { Cells } from '../../gfx/cells.ts';
import { type Color, color, PALETTE } from '../../gfx/color.ts';
import { shortened, textWidth } from '../../gfx/text.ts';

/** From top to bottom. */
const SUNSET: readonly Color[] = [226, 214, 203, 205, 135].map((xterm, row) =>
  color(xterm, row < 2 ? 'yellow' : row < 4 ? 'red' : 'magenta', true),
);

/** From this height, every page's title is large. */
export const TALL = 34;

/** A page's title, and a remark on the right. Its rows include the gap below it. */
export function headerOf(cells: Cells, title: string, aside = '', isLarge = false): { rows: number; draw(): void } {
  const isTall = cells.height >= TALL;
  const big = {
    text: title.toUpperCase(),
    scale: 2,
    tall: cells.height >= 46 ? 2 : 1,
    glyph: cells.look.ascii ? '#' : undefined,
  };
  const size = isTall || (isLarge && !big.glyph) ? bigTextSize(big) : undefined;
  const remark = aside && shortened(aside, Math.max(1, cells.width - 5 - textWidth(title)));
  const right = cells.width - 1 - textWidth(remark);
  if (!size || size.width + 4 > right) {
    const draw = (): void => {
      const end = cells.text(1, 0, big.text, PALETTE.accent);
      cells.text(end + 1, 0, '─'.repeat(Math.max(0, right - end - (remark ? 2 : 1))), PALETTE.faint);
      cells.text(right, 0, remark, PALETTE.text);
    };
    return { rows: cells.height >= 20 ? 2 : 1, draw };
  }
  const top = Number(isTall);
  const draw = (): void => {
    drawBigText(cells, { ...big, middle: 1 + size.width / 2, top, ink: SUNSET });
    cells.text(right, top + (size.height >> 1), remark, PALETTE.text);
  };
  return { rows: 2 * top + size.height, draw };
}

/** Draws it, and returns the first row below it. */
export function drawHeader(...given: Parameters<typeof headerOf>): number {
  const header = headerOf(...given);
  header.draw();
  return header.rows;
}
