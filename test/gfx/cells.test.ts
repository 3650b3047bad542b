import { expect, it } from 'vitest';
import { Cells, inkOf, paperOf } from '../../src/gfx/cells.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { COLOR } from '../support/games.ts';

it('keeps both halves of a cell of two colours', () => {
  const cells = new Cells(1, 1, COLOR);
  cells.pixel(0, 0, PALETTE.red);
  cells.pixel(0, 1, PALETTE.cyan);
  expect([cells.rows(), inkOf(cells.styles[0]), paperOf(cells.styles[0])]).toEqual([['▄'], PALETTE.cyan, PALETTE.red]);
});
