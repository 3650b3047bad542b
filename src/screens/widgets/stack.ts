// A page as blocks, one under the other. In a small window the least needed are left out.

import type { Area } from '../../engine/geometry.ts';
import type { Cells } from '../../gfx/cells.ts';
import { wrapLines } from '../../gfx/panel.ts';
import type { BannerLine } from '../../gfx/view.ts';
import type { Span } from './text-box.ts';

export interface Block {
  rows: number;
  /** Those with the highest go first. Without this it always stays. */
  spare?: number;
  draw?(top: number): void;
}

export const gap = (spare: number): Block => ({ rows: 1, spare });

export const rowsOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { rows }) => sum + rows, 0);

/** In the middle of so many rows from `top`. */
export function drawStack(top: number, rows: number, blocks: readonly Block[]): void {
  let kept = blocks;
  for (const block of blocks.filter(({ spare }) => spare).sort((a, b) => (b.spare ?? 0) - (a.spare ?? 0)))
    if (rowsOf(kept) > rows) kept = kept.filter((other) => other !== block);
  let y = top + Math.max(0, (rows - rowsOf(kept)) >> 1);
  for (const block of kept) {
    block.draw?.(y);
    y += block.rows;
  }
}

/** Centred in some columns, by default all, and wrapped to them. */
export function textBlock(
  cells: Cells,
  lines: readonly BannerLine[],
  spare?: number,
  { x, width }: Pick<Area, 'x' | 'width'> = { x: 1, width: cells.width - 2 },
): Block {
  const wrapped = wrapLines(lines, width);
  const draw = (top: number): void => {
    for (const [row, { text, ink }] of wrapped.entries()) cells.centred(top + row, text, ink, x + width / 2);
  };
  return { rows: wrapped.length, spare, draw };
}

export function drawSpans(cells: Cells, x: number, y: number, spans: readonly Span[]): void {
  spans.reduce((column, [text, ink]) => cells.text(column, y, text, ink), x);
}
