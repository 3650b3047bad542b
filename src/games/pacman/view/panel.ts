import type { Point } from '../../../engine/geometry.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { type Color, PALETTE } from '../../../gfx/color.ts';
import { fitHints } from '../../../gfx/hints.ts';
import { shortened, thousands } from '../../../gfx/text.ts';
import type { Scene } from '../../../gfx/view.ts';
import { GHOST_NAMES, type Ghost, type PacmanState } from '../rules/state.ts';
import { drawFruit } from './fruit.ts';
import { PANEL_WIDTH } from './layout.ts';
import { GHOST_COLORS, YELLOW } from './sprites.ts';

const INDENT = 2;
const VALUE_AT = 8;
/** What a ghost does when no controller has a say. */
const ERRANDS: Partial<Record<Ghost['mode'], string>> = {
  house: 'waiting',
  leaving: 'leaving',
  eyes: 'going home',
  entering: 'going home',
};

/** Score, seats, thoughts and keys, in a column `height` rows tall. */
export function drawPanel(cells: Cells, at: Point, height: number, scene: Scene<PacmanState>): void {
  const { state, names, hints, intents, best = 0 } = scene;
  const x = at.x + INDENT;
  let y = at.y;
  const line = (label: string, value: string, ink: Color, labelInk: Color = PALETTE.dim): void => {
    cells.text(x, y, label, labelInk);
    cells.text(x + VALUE_AT, y++, shortened(value, PANEL_WIDTH - INDENT - VALUE_AT), ink);
  };
  const life = cells.look.ascii ? 'C' : '●';
  line('SCORE', thousands(state.score), PALETTE.bright);
  line('BEST', thousands(best), PALETTE.text);
  drawFruit(cells, x + VALUE_AT + 4, y, state.level);
  line('LEVEL', `${state.level}`, PALETTE.text);
  line('LIVES', state.lives > 6 ? `${life} x${state.lives}` : `${life} `.repeat(state.lives), YELLOW);
  y++;
  line('Pac-Man', names[0], YELLOW);
  line('Ghosts', names[1], GHOST_COLORS[0]);
  y++;
  if (intents) {
    line('pac-man', intents[0][0]?.label ?? '', PALETTE.text, YELLOW);
    for (const [index, { mode }] of state.ghosts.entries()) {
      const label = ERRANDS[mode] ?? intents[1].find(({ piece }) => piece === index)?.label ?? '';
      line(GHOST_NAMES[index], label, PALETTE.text, GHOST_COLORS[index]);
    }
    y++;
  }
  const kept = fitHints(hints, ({ length }) => y + length <= at.y + height);
  for (const [row, { keys, does }] of kept.entries()) {
    const hintY = at.y + height - kept.length + row;
    cells.text(cells.text(x, hintY, keys.padEnd(VALUE_AT - 1), PALETTE.bright) + 1, hintY, does, PALETTE.dim);
  }
}
