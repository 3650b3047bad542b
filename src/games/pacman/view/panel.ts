import type { Intent } from '../../../engine/controller.ts';
import { project } from '../../../gfx/canvas.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { PALETTE } from '../../../gfx/color.ts';
import { fitHints } from '../../../gfx/hints.ts';
import { canvasOn } from '../../../gfx/looks/index.ts';
import { thousands } from '../../../gfx/text.ts';
import type { Scene } from '../../../gfx/view.ts';
import { GHOST_NAMES, type Ghost, type PacmanState } from '../rules/state.ts';
import { fruitOf } from './fruit.ts';
import { INDENT, lineDrawer, type Panel, rowOf, VALUE_AT } from './panel-line.ts';
import { AFTER_RUSH, drawRushFigures } from './rush-panel.ts';
import { GHOST_COLORS, YELLOW } from './sprites.ts';

/** What a ghost does when no controller has a say. */
const MODE_LABELS: Partial<Record<Ghost['mode'], string>> = {
  house: 'waiting',
  leaving: 'leaving',
  eyes: 'going home',
  entering: 'going home',
};

const SEATS_ROWS = 3;
const INTENT_ROWS = 6;

const seatsLine = ({ rush }: PacmanState): number => (rush ? AFTER_RUSH : 5);

/** Score, seats and keys. */
export function drawPanel(cells: Cells, area: Panel, scene: Scene<PacmanState>): void {
  const { state, names, hints, intents, best, isConcealed } = scene;
  const { score, lives, level, rush } = state;
  const line = lineDrawer(cells, area);
  const life = cells.look.ascii ? 'C' : '●';
  const fruit = fruitOf(level);
  line(0, 'SCORE', isConcealed ? 'hidden' : area.roomy ? '' : thousands(score), PALETTE.bright);
  if (area.roomy && !isConcealed) {
    const canvas = canvasOn(cells, project({ width: area.width, height: 2 * area.height }, area));
    const text = `${score}`;
    canvas.number({ x: INDENT + 2 * text.length - 0.5, y: 6.5 }, text, 5, YELLOW);
  }
  line(1, 'BEST', best === undefined ? '-' : thousands(best), PALETTE.text);
  line(2, 'LEVEL', `${' '.repeat(`${level}`.length + 1)}${fruit.name}`, fruit.ink);
  line(2, 'LEVEL', `${level}`, PALETTE.text);
  if (rush) drawRushFigures(cells, area, scene, rush);
  else line(3, 'LIVES', lives > 6 ? `${life} x${lives}` : `${life} `.repeat(lives), YELLOW);
  const seats = seatsLine(state);
  line(seats, 'Pac-Man', names[0], YELLOW);
  line(seats + 1, 'Ghosts', names[1], GHOST_COLORS[0]);
  const taken = rowOf(area, seats + SEATS_ROWS + (intents ? INTENT_ROWS : 0)) - area.y;
  const kept = fitHints(hints, ({ length }) => taken + length <= area.height);
  for (const [row, { keys, does }] of kept.entries()) {
    const y = area.y + area.height - kept.length + row;
    cells.text(cells.text(area.x + INDENT, y, keys.padEnd(VALUE_AT - 1), PALETTE.bright) + 1, y, does, PALETTE.dim);
  }
}

export function drawIntentLabels(
  cells: Cells,
  area: Panel,
  state: PacmanState,
  [own, theirs]: readonly (readonly Intent[])[],
): void {
  const first = seatsLine(state) + SEATS_ROWS;
  const line = lineDrawer(cells, area);
  line(first, 'pac-man', own[0]?.label ?? '', PALETTE.text, YELLOW);
  for (const [index, { mode }] of state.ghosts.entries()) {
    const intent = theirs.find(({ piece }) => piece === index);
    const said = intent?.isNote && intent.label;
    const label = said || (MODE_LABELS[mode] ?? intent?.label ?? '');
    const ink = GHOST_COLORS[index];
    line(first + 1 + index, GHOST_NAMES[index], label, said ? ink : PALETTE.text, ink);
  }
}
