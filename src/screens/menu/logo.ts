import type { Cells } from '../../gfx/cells.ts';
import { color } from '../../gfx/color.ts';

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
  for (const [y, line] of LOGO.entries()) {
    for (let x = 0; x < line.length; x++) if (line[x] === '#') cells.pixel(left + x, 2 * top + y, INKS[y]);
  }
}
