import type { Cells } from '../gfx/cells.ts';
import { PALETTE } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { wrap } from '../gfx/text.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { type Screen, SMALLEST } from './session.ts';

export type Finding = readonly [subject: string, verdict: string];

const INDENT = 12;
const SHOWN_KEYS = 4;

/** The findings, and below them each key and mouse move as it arrives. */
export class DoctorScreen implements Screen {
  readonly minSize = SMALLEST;
  private keys: string[] = [];
  private pointer = 'move it over this window';

  constructor(private readonly findings: () => Finding[]) {}

  draw(cells: Cells): void {
    const live: Finding[] = [
      ['Your keys', this.keys.join(', ') || 'press some'],
      ['Mouse', this.pointer],
    ];
    cells.text(1, 0, 'arcade doctor', PALETTE.accent);
    let y = cells.height > 16 ? 2 : 1;
    for (const [subject, verdict] of [...live, ...this.findings()]) {
      cells.text(1, y, subject, PALETTE.cyan);
      for (const line of wrap(verdict, cells.width - INDENT - 2)) cells.text(1 + INDENT, y++, line, PALETTE.text);
    }
    drawHintLine(cells, [{ keys: 'Esc', does: 'done' }]);
  }

  key({ name, action }: Key): boolean {
    this.keys = [...this.keys, `${name} ${action}`].slice(-SHOWN_KEYS);
    return name !== 'escape' && name !== 'q';
  }

  mouse({ action, x, y }: Mouse): void {
    this.pointer = `${action} at column ${x + 1}, row ${y + 1}`;
  }
}
