import { DY } from '../engine/command.ts';
import { clamp } from '../engine/geometry.ts';
import type { Cells } from '../gfx/cells.ts';
import { PALETTE } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { drawFrame } from '../gfx/panel.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { actionOf, isConfirm, menuDirection } from './keys.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';

/** A highlighted start, and the rest. */
export type PageLine = readonly [lead: string, rest: string];

const MAX_WIDTH = 76;

/** Text in a frame, which scrolls when it must. */
export class PageScreen implements Screen {
  readonly minSize = SMALLEST;
  private scroll = 0;

  constructor(
    private readonly session: Session,
    private readonly title: string,
    private readonly linesFor: (width: number) => readonly PageLine[],
  ) {}

  draw(cells: Cells): void {
    const room = Math.min(cells.width, MAX_WIDTH) - 4;
    const lines = this.linesFor(room);
    const width = 4 + Math.min(room, Math.max(30, ...lines.map(([lead, rest]) => lead.length + rest.length)));
    const height = Math.min(cells.height - 1, lines.length + 2);
    const [left, top] = [(cells.width - width) >> 1, (cells.height - 1 - height) >> 1];
    const hidden = lines.length + 2 - height;
    this.scroll = clamp(this.scroll, 0, hidden);
    drawFrame(cells, left, top, width, height);
    cells.centred(top, ` ${this.title} `, PALETTE.accent);
    for (const [row, [lead, rest]] of lines.slice(this.scroll, this.scroll + height - 2).entries()) {
      cells.text(left + 2, top + 1 + row, (lead + rest).slice(0, room), PALETTE.text);
      cells.text(left + 2, top + 1 + row, lead.slice(0, room), PALETTE.cyan);
    }
    drawHintLine(cells, [...(hidden > 0 ? [{ keys: '↑/↓', does: 'scroll' }] : []), { keys: 'Esc', does: 'back' }]);
  }

  key(key: Key): boolean {
    const { keys } = this.session.settings;
    if (key.action !== 'release') this.scroll += DY[menuDirection(key, keys)];
    if (key.action === 'press' && (isConfirm(key) || actionOf(key, keys) === 'help')) this.session.back();
    return false;
  }

  mouse({ action }: Mouse): void {
    if (action === 'click') this.session.back();
    else if (action !== 'move') this.scroll += action === 'wheel-up' ? -1 : 1;
  }
}
