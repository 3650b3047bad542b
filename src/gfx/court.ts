import { Canvas } from './canvas.ts';
import type { Cells } from './cells.ts';
import { type Color, PALETTE } from './color.ts';
import { drawHintLine, type Hint } from './hints.ts';
import { shortened, textWidth } from './text.ts';
import type { Size } from './view.ts';

export interface Caption {
  text: string;
  ink: Color;
}

export interface Court {
  field: Size;
  paper: Color;
  /** Set into the top wall, on the left and on the right. */
  captions: readonly [Caption, Caption];
  hints: readonly Hint[];
  /** What else seldom changes, and the values that it depends on. */
  scenery?: { depends: readonly unknown[]; draw(canvas: Canvas): void };
}

/** Starts a frame with a field between two walls, captions above it and hints below. */
export function drawCourt(cells: Cells, court: Court): Canvas {
  const { field, captions, hints, scenery } = court;
  const canvas = new Canvas(cells, field);
  cells.backdrop([field, captions[0].text, captions[1].text, hints, ...(scenery?.depends ?? [])], () =>
    paint(canvas, court),
  );
  return canvas;
}

function paint(canvas: Canvas, { paper, captions, hints, scenery }: Court): void {
  const { cells, left, top, columns, rows } = canvas;
  cells.fill(left, top, columns, rows, paper);
  for (const y of [top - 1, top + rows]) cells.fill(left, y, columns, 1, PALETTE.backdrop, '─', PALETTE.faint);

  const room = columns - 6;
  const shorten = (text: string, other: string): string =>
    shortened(text, Math.max(room >> 1, room - textWidth(other)));
  const [first, second] = captions;
  const secondText = shorten(second.text, first.text);
  cells.text(left + 1, top - 1, ` ${shorten(first.text, second.text)} `, first.ink);
  cells.text(left + columns - textWidth(secondText) - 3, top - 1, ` ${secondText} `, second.ink);
  drawHintLine(cells, hints);
  scenery?.draw(canvas);
}
