import type { Intent } from '../../../engine/controller.ts';
import { project } from '../../../gfx/canvas.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { type Color, PALETTE } from '../../../gfx/color.ts';
import { fitHints } from '../../../gfx/hints.ts';
import { canvasOn } from '../../../gfx/looks/index.ts';
import { shortened, thousands } from '../../../gfx/text.ts';
import type { Area, Scene } from '../../../gfx/view.ts';
import { GHOST_NAMES, type Ghost, type PacmanState } from '../rules/state.ts';
import { fruitOf } from './fruit.ts';
import { GHOST_COLORS, YELLOW } from './sprites.ts';

type Label = readonly [text: string, ink: Color];

const INDENT = 2;
const VALUE_AT = 8;
/** What a ghost does when no controller has a say. */
const ERRANDS: Partial<Record<Ghost['mode'], string>> = {
  house: 'waiting',
  leaving: 'leaving',
  eyes: 'going home',
  entering: 'going home',
};

/** In a tall panel the score is large, and takes these rows. */
const LARGE_SCORE_ROWS = 4;
const FIGURES_ROWS = 8;
const THOUGHTS_ROWS = 6;

const isRoomy = ({ width, height }: Area): boolean => width >= 30 && height >= 22;

function drawLine(cells: Cells, area: Area, row: number, [label, labelInk]: Label, value: string, ink: Color): void {
  const [x, y] = [area.x + INDENT, area.y + row + (isRoomy(area) && row > 0 ? LARGE_SCORE_ROWS : 0)];
  cells.text(x, y, label, labelInk);
  cells.text(x + VALUE_AT, y, shortened(value, area.width - INDENT - VALUE_AT), ink);
}

/** Score, seats and keys. */
export function drawPanel(
  cells: Cells,
  area: Area,
  { state, names, hints, intents, best = 0 }: Scene<PacmanState>,
): void {
  const { score, lives, level } = state;
  const line = (row: number, label: string, value: string, ink: Color): void =>
    drawLine(cells, area, row, [label, PALETTE.dim], value, ink);
  const life = cells.look.ascii ? 'C' : '●';
  const fruit = fruitOf(level);
  line(0, 'SCORE', thousands(score), PALETTE.bright);
  if (isRoomy(area) && !cells.look.ascii) {
    const canvas = canvasOn(cells, project({ width: area.width, height: 2 * area.height }, area));
    const text = `${score}`;
    canvas.number({ x: INDENT + 2 * text.length - 0.5, y: 6.5 }, text, 5, YELLOW);
  }
  line(1, 'BEST', thousands(best), PALETTE.text);
  line(2, 'LEVEL', `${' '.repeat(`${level}`.length + 1)}${fruit.name}`, fruit.ink);
  line(2, 'LEVEL', `${level}`, PALETTE.text);
  line(3, 'LIVES', lives > 6 ? `${life} x${lives}` : `${life} `.repeat(lives), YELLOW);
  line(5, 'Pac-Man', names[0], YELLOW);
  line(6, 'Ghosts', names[1], GHOST_COLORS[0]);
  const taken = FIGURES_ROWS + (intents ? THOUGHTS_ROWS : 0) + (isRoomy(area) ? LARGE_SCORE_ROWS : 0);
  const kept = fitHints(hints, ({ length }) => taken + length <= area.height);
  for (const [row, { keys, does }] of kept.entries()) {
    const y = area.y + area.height - kept.length + row;
    cells.text(cells.text(area.x + INDENT, y, keys.padEnd(VALUE_AT - 1), PALETTE.bright) + 1, y, does, PALETTE.dim);
  }
}

export function drawThoughts(
  cells: Cells,
  area: Area,
  { ghosts }: PacmanState,
  [own, theirs]: readonly (readonly Intent[])[],
): void {
  drawLine(cells, area, FIGURES_ROWS, ['pac-man', YELLOW], own[0]?.label ?? '', PALETTE.text);
  for (const [index, { mode }] of ghosts.entries()) {
    const label = ERRANDS[mode] ?? theirs.find(({ piece }) => piece === index)?.label ?? '';
    drawLine(cells, area, FIGURES_ROWS + 1 + index, [GHOST_NAMES[index], GHOST_COLORS[index]], label, PALETTE.text);
  }
}
