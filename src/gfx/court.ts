import type { Point } from '../engine/geometry.ts';
import { type Canvas, project } from './canvas.ts';
import type { Cells } from './cells.ts';
import { type Color, color, PALETTE } from './color.ts';
import { drawHintLine, type Hint } from './hints.ts';
import { canvasOn } from './looks/index.ts';
import { shortened, textWidth } from './text.ts';
import type { Size } from './view.ts';

export const RAIL = color(61, 'blue');

/** As shares of a field's width. */
const FOG = { from: 0.3, to: 0.62, paper: color(234, 'black') };

/** Whether fog would hide something at this point. */
export const isInFog = (field: Size, { x }: Point): boolean => x > FOG.from * field.width && x < FOG.to * field.width;

interface Caption {
  text: string;
  ink: Color;
}

export interface Court {
  field: Size;
  paper: Color;
  /** Set into the top wall, on the left and on the right. */
  captions: readonly [Caption, Caption];
  hints: readonly Hint[];
  fog?: boolean;
  /** What else seldom changes, and the values that it depends on. */
  scenery?: { depends: readonly unknown[]; draw(canvas: Canvas): void };
}

/** The field in its own proportions, on all of a grid but its first and last row. */
export function courtOn(cells: Cells, field: Size): Canvas {
  const columnsPerRow = (2 * field.width) / field.height;
  const height = Math.max(1, Math.min(cells.height - 2, Math.round(cells.width / columnsPerRow)));
  const width = Math.min(cells.width, Math.round(height * columnsPerRow));
  const area = { x: (cells.width - width) >> 1, y: (cells.height - height) >> 1, width, height };
  return canvasOn(cells, project(field, area));
}

/** The height on the field of a screen row. */
export function heightOnCourt(cells: Cells, field: Size, row: number): number {
  const { area } = courtOn(cells, field).projection;
  return ((row + 0.5 - area.y) / area.height) * field.height;
}

/** Starts a frame with a field between two walls, captions above it and hints below. */
export function drawCourt(cells: Cells, court: Court): Canvas {
  const { field, captions, hints, scenery } = court;
  const canvas = courtOn(cells, field);
  cells.backdrop([field, captions[0].text, captions[1].text, hints, court.fog, ...(scenery?.depends ?? [])], () =>
    paint(canvas, court),
  );
  return canvas;
}

function paint(canvas: Canvas, { paper, captions, hints, fog, scenery }: Court): void {
  const { cells } = canvas;
  const { x: left, y: top, width: columns, height: rows } = canvas.projection.area;
  cells.fill(left, top, columns, rows, paper);
  const [from, to] = [FOG.from, FOG.to].map((share) => left + Math.round(share * columns));
  if (fog) cells.fill(from, top, to - from, rows, FOG.paper, cells.look.ascii ? ':' : '░', PALETTE.faint);
  for (const y of [top - 1, top + rows]) cells.fill(left, y, columns, 1, PALETTE.backdrop, '─', RAIL);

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
