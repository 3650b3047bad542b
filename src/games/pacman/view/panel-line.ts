// The panel's grid: a label and a value on each line.
import type { Cells } from '../../../gfx/cells.ts';
import { type Color, PALETTE } from '../../../gfx/color.ts';
import { shortened } from '../../../gfx/text.ts';
import type { Area } from '../../../gfx/view.ts';
import type { PacmanState } from '../rules/state.ts';

type DrawLine = (line: number, label: string, value: string, ink: Color, labelInk?: Color) => void;

export const INDENT = 2;
export const VALUE_AT = 8;
/** In a tall panel the score is large, and takes these rows. */
const LARGE_SCORE_ROWS = 4;

export interface Panel extends Area {
  roomy: boolean;
}

/** A rush has more to show, and so needs more rows before the score can be large. */
export function panelIn({ look }: Cells, { x, y, width, height }: Area, { rush }: PacmanState): Panel {
  return { x, y, width, height, roomy: !look.ascii && width >= 30 && height >= (rush ? 29 : 22) };
}

/** The screen row of a line of the panel. */
export function rowOf(area: Panel, line: number): number {
  return area.y + line + (area.roomy && line > 0 ? LARGE_SCORE_ROWS : 0);
}

/** Returns a function that draws a line of this panel. */
export function lineDrawer(cells: Cells, area: Panel): DrawLine {
  return (line, label, value, ink, labelInk = PALETTE.dim) => {
    const [x, y] = [area.x + INDENT, rowOf(area, line)];
    cells.text(x, y, label, labelInk);
    cells.text(x + VALUE_AT, y, shortened(value, area.width - INDENT - VALUE_AT), ink);
  };
}
