import type { Icon } from '../../gfx/art.ts';
import { bigTextSize, drawBigText } from '../../gfx/big-text.ts';
import type { Cells } from '../../gfx/cells.ts';
import { type Color, mix, PALETTE } from '../../gfx/color.ts';
import { drawIcon } from '../../gfx/icons.ts';
import { type Block, textBlock } from './stack.ts';

/** The first text that can be drawn large, as large as fits in so many rows, with an icon beside it if that fits too. */
export function headlineBlock(
  cells: Cells,
  { headlines, ink, icon }: { headlines: readonly string[]; ink: Color; icon?: Icon },
  rows: number,
): Block {
  const glyph = cells.look.ascii ? '#' : undefined;
  const inks = [0.45, 0.2, 0, 0, 0].map((share, row) =>
    row < 4 ? mix(ink, PALETTE.bright, share) : mix(ink, PALETTE.backdrop, 0.25),
  );
  for (const text of headlines.map((one) => one.toUpperCase()))
    for (const scale of [6, 4, 3, 2, 1]) {
      const size = bigTextSize({ text, scale, glyph });
      if (!size || size.width > cells.width - 2 || size.height > rows) continue;
      const iconScale = icon ? Math.floor((2 * size.height) / icon.height) : 0;
      const beside = icon && iconScale ? icon.width * iconScale + 2 * scale : 0;
      const hasIcon = icon && beside > 0 && size.width + beside <= cells.width - 2;
      const middle = (cells.width + (hasIcon ? beside : 0)) / 2;
      const draw = (top: number): void => {
        drawBigText(cells, { text, scale, glyph, middle, top, ink: inks });
        if (hasIcon) drawIcon(cells, icon, { x: Math.round(middle - size.width / 2) - beside, y: top }, iconScale);
      };
      return { rows: size.height, draw };
    }
  return textBlock(cells, [{ emphasised: headlines[0], ink }]);
}
