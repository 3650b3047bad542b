import type { Cells } from '../../gfx/cells.ts';
import { type Color, color } from '../../gfx/color.ts';

const LOGO = [
  '..#####....#######......######.....#####....#######....#########',
  '.#######...########....########...#######...########...#########',
  '###...###..###...###..###....##..###...###..###..####..###......',
  '###...###..###...###..###........###...###..###...###..###......',
  '###...###..###..###...###........###...###..###...###..#######..',
  '#########..#######....###........#########..###...###..#######..',
  '#########..########...###........#########..###...###..###......',
  '###...###..###..####..###....##..###...###..###..####..###......',
  '###...###..###...###...########..###...###..########...#########',
  '###...###..###...###....######...###...###..#######....#########',
];
/** A sunset, from top to bottom. */
const INKS = [227, 226, 220, 214, 208, 203, 204, 205, 170, 135].map((xterm, row) =>
  color(xterm, row < 4 ? 'yellow' : row < 8 ? 'red' : 'magenta'),
);

export const LOGO_SIZE = { width: LOGO[0].length, height: LOGO.length / 2 } as const;

export function drawLogo(cells: Cells, top: number): void {
  const left = (cells.width - LOGO_SIZE.width) >> 1;
  if (cells.look.ascii) {
    for (const [row, y] of [0, 3, 5, 7, 9].entries()) {
      const line = LOGO[y].replaceAll('.', ' ');
      cells.text(left, top + row, line, INKS[y]);
    }
    return;
  }
  for (let y = 0; y < LOGO.length; y += 2) {
    for (let x = 0; x < LOGO_SIZE.width; x++) {
      const [upper, lower] = [LOGO[y][x] === '#', LOGO[y + 1][x] === '#'];
      const put = (glyph: string, ink: Color, paper?: Color): void =>
        cells.put(left + x, top + y / 2, glyph.charCodeAt(0), ink, paper);
      if (upper && lower && cells.look.colors === 0) put('█', INKS[y + 1], INKS[y + 1]);
      else if (lower) put('▄', INKS[y + 1], upper ? INKS[y] : undefined);
      else if (upper) put('▀', INKS[y]);
    }
  }
}
