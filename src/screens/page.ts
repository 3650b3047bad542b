import { DY } from '../engine/command.ts';
import { clamp } from '../engine/geometry.ts';
import type { Cells } from '../gfx/cells.ts';
import { PALETTE } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { textWidth } from '../gfx/text.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { actionOf, isConfirm, menuDirection } from './keys.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';
import { type Span, TextBox } from './widgets/text-box.ts';

/** A highlighted start, and the rest. */
export type PageLine = readonly [lead: string, rest: string];

/** A blank line, a title and its lines, or nothing if there are no lines. */
export function section(title: string, lines: readonly string[]): PageLine[] {
  return lines.length > 0 ? [['', ''], [title, ''], ...lines.map((line): PageLine => ['', line])] : [];
}

const MAX_WIDTH = 76;
/** Some pages, such as who is on a server, change while they are read. */
const FRESH_MS = 900;

/** Text in a frame, which scrolls when it must. */
export class PageScreen implements Screen {
  readonly minSize = SMALLEST;
  private readonly box = new TextBox();
  private scroll = 0;
  private laidOut: { room: number; at: number; lines: readonly PageLine[]; widest: number } | undefined;

  constructor(
    private readonly session: Session,
    private readonly title: string,
    private readonly linesFor: (width: number) => readonly PageLine[],
  ) {}

  draw(cells: Cells): void {
    cells.clear();
    const room = Math.min(cells.width, MAX_WIDTH) - 4;
    if (this.laidOut?.room !== room || performance.now() - this.laidOut.at > FRESH_MS) {
      const lines = this.linesFor(room);
      this.laidOut = {
        room,
        at: performance.now(),
        lines,
        widest: lines.reduce((most, line) => Math.max(most, textWidth(line.join(''))), 30),
      };
    }
    const { lines, widest } = this.laidOut;
    const width = 4 + Math.min(room, widest);
    const height = Math.min(cells.height - 1, lines.length + 2);
    const [x, y] = [(cells.width - width) >> 1, (cells.height - 1 - height) >> 1];
    const hidden = lines.length + 2 - height;
    this.scroll = clamp(this.scroll, 0, hidden);
    const inSight = lines.slice(this.scroll, this.scroll + height - 2);
    const spans = inSight.map(([lead, rest]): Span[] => [
      [lead, PALETTE.cyan],
      [rest, PALETTE.text],
    ]);
    this.box.draw(cells, { x, y, width, height }, { title: this.title, lines: spans });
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
