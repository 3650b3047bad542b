// A rush's clock, in digits three rows high.
import type { Point } from '../../../engine/geometry.ts';
import { project } from '../../../gfx/canvas.ts';
import type { Cells } from '../../../gfx/cells.ts';
import type { Color, Look } from '../../../gfx/color.ts';
import { canvasOn } from '../../../gfx/looks/index.ts';
import { clockText } from '../../../gfx/text.ts';

const WIDTH = 13;
/** The large digits of ASCII and of blocks without colour are twice too wide for the panel. */
const SEGMENTS = [' _     _  _     _  _  _  _  _ ', '| |  | _| _||_||_ |_   ||_||_|', '|_|  ||_  _|  | _||_|  ||_| _|'];

/** In these looks the time is also written out, on the clock's last row. */
export const hasSegments = ({ ascii, colors }: Look): boolean => ascii || colors === 0;

/** From its top left cell. */
export function drawClock(cells: Cells, { x, y }: Point, ticks: number, ink: Color): void {
  const [minutes, rest] = clockText(ticks).split(':');
  if (hasSegments(cells.look)) {
    for (const [row, line] of SEGMENTS.entries()) {
      const spelled = (text: string): string =>
        [...text].map((digit) => line.slice(3 * +digit, 3 * +digit + 3)).join(' ');
      // Their top row holds only underscores, which lie on the row below.
      cells.text(x, y + row - 1, `${spelled(minutes)} ${row > 0 ? '.' : ' '} ${spelled(rest)}`, ink);
    }
    cells.text(x, y + 2, `${minutes}:${rest}`, ink);
    return;
  }
  const canvas = canvasOn(cells, project({ width: WIDTH, height: 6 }, { x, y, width: WIDTH, height: 3 }));
  canvas.number({ x: 1.5, y: 2.5 }, minutes, 5, ink);
  canvas.number({ x: 9.5, y: 2.5 }, rest, 5, ink);
  for (const row of [0, 1]) {
    if (cells.look.cellSize) canvas.dot({ x: 4.5, y: 1.5 + 2 * row }, 0.9, ink);
    else cells.text(x + 4, y + row, '▄', ink);
  }
}
