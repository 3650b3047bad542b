// What V shows of a paddle's AI.

import type { Intent } from '../engine/controller.ts';
import type { Point } from '../engine/geometry.ts';
import type { Canvas } from './canvas.ts';
import { type Color, mix, PALETTE } from './color.ts';
import { textWidth } from './text.ts';

const DOT_GAP = 11;
const BAR_CELLS = 6;

/** Dots are counted from a path's end, so that they stand still as the ball passes them. */
export function drawForecast(canvas: Canvas, path: readonly Point[], ink: Color): void {
  canvas.path(path.toReversed(), DOT_GAP, 2, ink);
}

/** Its plan for the ball, and an arrow at the height that it makes for. `side` is 1 for a paddle on the left. */
export function drawAim(canvas: Canvas, { label, path, target }: Intent, side: number, ink: Color): void {
  if (path) drawForecast(canvas, path, ink);
  const { area } = canvas.projection;
  if (!target) {
    canvas.cells.text(side > 0 ? area.x + 5 : area.x + area.width - 5 - textWidth(label), area.y, label, ink);
    return;
  }
  const text = side > 0 ? `◄ ${label}` : `${label} ►`;
  canvas.label(
    { x: target.x + (side * (text.length / 2 + 1)) / canvas.projection.scale.width, y: target.y },
    text,
    ink,
  );
}

function signed(value: number): string {
  const size = Math.abs(value);
  const digits =
    size >= 1e4 || (size < 0.001 && size > 0)
      ? size.toExponential(0)
      : size.toFixed(size < 10 ? 3 : size < 1000 ? 1 : 0);
  return `${value < 0 ? '-' : '+'}${Number.isFinite(size) ? digits : 'inf'}`;
}

/** A model's inputs, their weighted terms as bars, and what they add up to, at the bottom of its half. */
export function drawTerms(
  { cells, projection: { area } }: Canvas,
  { terms = [], label }: Intent,
  side: number,
  ink: Color,
): void {
  const sum = terms.reduce((total, [, , term]) => total + term, 0);
  const rows = [...terms, ['sum', undefined, sum] as const];
  const largest = Math.max(...rows.map(([, , term]) => Math.abs(term))) || 1;
  const bars = area.width >= 76 ? BAR_CELLS : 0;
  const width = (area.width >= 60 ? 20 : 14) + 2 * bars;
  const x = side > 0 ? area.x + (area.width >> 1) - width - 1 : area.x + (area.width >> 1) + 2;
  for (const [row, [name, input, term]] of rows.entries()) {
    const y = area.y + area.height - rows.length + row;
    const isSum = row === terms.length;
    const value = isSum ? label : input === undefined ? '' : input.toFixed(Math.abs(input) < 100 ? 1 : 0);
    const after = cells.text(
      x,
      y,
      name.padEnd(7) + (area.width >= 60 ? value.padStart(6) : ''),
      isSum ? PALETTE.text : PALETTE.dim,
    );
    const end = cells.text(after, y, signed(term).padStart(7), isSum ? PALETTE.bright : ink);
    const length = Math.round((bars * Math.abs(term)) / largest) || 0;
    cells.text(
      term < 0 ? end + bars - length : end + bars,
      y,
      (cells.look.ascii ? '=' : '━').repeat(length),
      mix(ink, PALETTE.panel, isSum ? 0 : 0.35),
    );
  }
}
