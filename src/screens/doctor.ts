import type { Cells } from '../gfx/cells.ts';
import { PALETTE } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { wrap } from '../gfx/text.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { type Screen, SMALLEST } from './session.ts';
import { type Span, TextBox } from './widgets/text-box.ts';

export type Finding = readonly [subject: string, verdict: string];

const INDENT = 12;
const SHOWN_KEYS = 4;

/** The findings, and below them each key and mouse move as it arrives. */
export class DoctorScreen implements Screen {
  readonly minSize = SMALLEST;
  private readonly box = new TextBox();
  private keys: string[] = [];
  private pointer = 'move it over this window';

  constructor(private readonly findings: () => Finding[]) {}

  get sawKey(): boolean {
    return this.keys.length > 0;
  }

  draw(cells: Cells): void {
    cells.clear();
    const live: Finding[] = [
      ['Your keys', this.keys.join(', ') || 'press some'],
      ['Mouse', this.pointer],
    ];
    cells.text(1, 0, 'arcade doctor', PALETTE.accent);
    const y = cells.height > 16 ? 2 : 1;
    const lines = [...live, ...this.findings()].flatMap(([subject, verdict]) =>
      wrap(verdict, cells.width - INDENT - 2).map((line, row): Span[] => [
        [(row ? '' : subject).padEnd(INDENT), PALETTE.cyan],
        [line, PALETTE.text],
      ]),
    );
    this.box.draw(cells, { x: 1, y, width: cells.width - 1, height: cells.height - y }, { lines });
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
