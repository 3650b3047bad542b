// The three looks. Pixels place pictures over the grid. Blocks fit a block character and two colours to each cell of a
// sprite (block-stamps.ts), and ASCII uses the letters that come with the art. Those two share their lines, dots and
// numbers (characters.ts).

import type { Canvas, Projection } from '../canvas.ts';
import type { Cells } from '../cells.ts';
import { AsciiCanvas } from './ascii.ts';
import { BlockCanvas } from './blocks.ts';
import { PixelCanvas } from './pixels.ts';

/** The canvas of the grid's own look. */
export function canvasOn(cells: Cells, projection: Projection): Canvas {
  const { ascii, cellSize } = cells.look;
  if (cellSize) return new PixelCanvas(cells, projection, cellSize);
  return ascii ? new AsciiCanvas(cells, projection) : new BlockCanvas(cells, projection);
}
