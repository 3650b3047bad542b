import type { Cells } from '../../../gfx/cells.ts';
import { type Color, color, PALETTE } from '../../../gfx/color.ts';
import { levelRules } from '../rules/levels.ts';

/** By its points: cherries, strawberry, orange, apple, melon, flagship, bell, key. */
const FRUITS: Readonly<Record<number, readonly [unicode: string, ascii: string, ink: Color]>> = {
  100: ['●^●', 'o^o', PALETTE.red],
  300: ['`▼´', '`V,', PALETTE.red],
  500: [' ●´', " @'", color(208, 'yellow')],
  700: [' ●´', " @'", PALETTE.red],
  1000: ['(▒)', '(#)', PALETTE.green],
  2000: ['\\▲/', '\\Y/', PALETTE.accent],
  3000: [' ▲ ', '_A_', PALETTE.accent],
  5000: ['o─╖', 'o-m', PALETTE.cyan],
};

/** Three cells wide. */
export function drawFruit(cells: Cells, x: number, y: number, level: number): void {
  const [unicode, ascii, ink] = FRUITS[levelRules(level).fruit];
  cells.text(x, y, cells.look.ascii ? ascii : unicode, ink);
}
