// The panel's grid: a label and a value on each line.
import type { Cells } from '../../../gfx/cells.ts';
import type { Color } from '../../../gfx/color.ts';
import { shortened } from '../../../gfx/text.ts';
import type { Area } from '../../../gfx/view.ts';
import type { PacmanState } from '../rules/state.ts';

export type Label = readonly [text: string, ink: Color];

export const INDENT = 2;
export const VALUE_AT = 8;
/** In a tall panel the score is large, and takes these rows. */
const LARGE_SCORE_ROWS = 4;

export interface Panel extends Area {
  roomy: boolean;
}

/** A rush has more to show, and so needs more rows before the score can be large. */
export function panelIn({ look }: Cells, area: Area, { rush }: PacmanState): Panel {
  return { ...area, roomy: !look.ascii && area.width >= 30 && area.height >= (rush ? 29 : 22) };
}

/** The screen row of a line of the panel. */
export function rowOf(area: Panel, line: number): number {
  return area.y + line + (area.roomy && line > 0 ? LARGE_SCORE_ROWS : 0);
}

export function drawLine(
  cells: Cells,
  area: Panel,
  line: number,
  [label, labelInk]: Label,
  value: string,
  ink: Color,
): void {
  const [x, y] = [area.x + INDENT, rowOf(area, line)];
  cells.text(x, y, label, labelInk);
  cells.text(x + VALUE_AT, y, shortened(value, area.width - INDENT - VALUE_AT), ink);
}
