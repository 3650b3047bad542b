// Every menu is a MenuScreen with a function that gives its rows. That is asked again for each frame, so a row always
// shows the present value. main.ts, setup.ts and settings.ts are such lists of rows.

import { DX, DY } from '../../engine/command.ts';
import { clamp } from '../../engine/geometry.ts';
import type { Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { drawHintLine } from '../../gfx/hints.ts';
import { drawFrame } from '../../gfx/panel.ts';
import { middleOf, type Spot } from '../../gfx/placing.ts';
import { padding, shortened, textWidth, wrap } from '../../gfx/text.ts';
import type { Area } from '../../gfx/view.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import { pixelsHint } from '../graphics.ts';
import { helpScreen } from '../help.ts';
import { actionOf, isConfirm, menuDirection } from '../keys.ts';
import { type Absence, type Screen, type Session, SMALLEST } from '../session.ts';
import { List } from '../widgets/list.ts';
import { type Span, TextBox } from '../widgets/text-box.ts';
import { drawLogo, LOGO_SIZE } from './logo.ts';
import { Preview } from './preview.ts';

export interface Row {
  label: string;
  value?: string;
  about: string;
  /** Plays itself beside the list. */
  game?: Game;
  options?: Options;
  choose?(): void;
  /** Left and right. Enter means right, when there is no `choose`. */
  adjust?(by: number): void;
}

const LIST_WIDTH = 23;
const MAX_SIZE = { width: 130, height: 40 };

/** The logo, a list of rows, and beside it a preview of the chosen one. Every menu is one of these. */
export class MenuScreen implements Screen {
  readonly minSize = SMALLEST;
  private selected = 0;
  private preview: Preview | undefined;
  private readonly list = new List();
  private readonly panel = new TextBox();
  private listArea: Area = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly session: Session,
    private readonly title: string,
    private readonly rows: () => readonly Row[],
  ) {}

  draw(cells: Cells): void {
    const rows = this.rows();
    this.selected = clamp(this.selected, 0, rows.length - 1);
    const row = rows[this.selected];
    const roomy = cells.width >= 72 && cells.height >= 20;
    const width = Math.min(cells.width, roomy ? MAX_SIZE.width : SMALLEST.width);
    const left = (cells.width - width) >> 1;
    const margin = Math.max(0, cells.height - MAX_SIZE.height) >> 1;
    const top = roomy ? margin + LOGO_SIZE.height + 2 : 0;
    const bottom = cells.height - 2 - margin;
    const listWidth = roomy ? LIST_WIDTH : width;
    const listTop = top + (roomy ? 2 : 1);
    this.listArea = { x: left, y: listTop, width: listWidth, height: Math.min(rows.length, bottom - top - 2) };
    const first = this.list.scrollTo(this.selected, rows.length, this.listArea.height);
    const inSight = (index: number): boolean => index >= first && index < first + this.listArea.height;
    const lines = rows.map((one, index) => (inSight(index) ? this.lineOf(one, index) : ''));
    const { selected } = this;
    const panel = { x: left + listWidth, y: top, width: width - listWidth, height: bottom - top + 1 };
    const { about } = row;
    const hints = [
      { keys: '↑/↓', does: 'move' },
      row.adjust ? { keys: '←/→', does: 'change' } : { keys: 'Enter', does: 'choose' },
      ...pixelsHint(this.session),
      ...(this.session.canGoBackFrom(this) ? [{ keys: 'Esc', does: 'back' }] : []),
      { keys: this.session.label('quit'), does: 'quit' },
    ];
    this.showPreview(roomy ? row.game : undefined, row.options);

    cells.backdrop([this, this.preview, about, selected, ...lines, ...hints.flatMap(Object.values)], () => {
      if (roomy) drawLogo(cells, margin + 1);
      cells.text(left + 2, top, this.title.toUpperCase(), PALETTE.cyan);
      this.list.draw(cells, this.listArea, { lines, selected });
      if (roomy) this.drawPanel(cells, panel, about);
      else
        for (const [y, line] of wrap(about, width).slice(0, 2).entries())
          cells.centred(bottom - 1 + y, line, PALETTE.dim);
      drawHintLine(cells, hints);
    });
    this.preview?.draw(cells, panel.x + 1, panel.y + 1, panel.width - 2, panel.height - 2);
  }

  drawBehind(cells: Cells): Spot {
    this.draw(cells);
    return middleOf(cells);
  }

  key(key: Key): boolean {
    if (key.action === 'release') return false;
    const { keys } = this.session.settings;
    const direction = menuDirection(key, keys);
    const rows = this.rows();
    this.selected = (this.selected + DY[direction] + rows.length) % rows.length;
    const row = rows[this.selected];
    if (DX[direction]) row.adjust?.(DX[direction]);
    else if (key.action !== 'press') return false;
    else if (isConfirm(key)) this.choose(row, 1);
    else if (actionOf(key, keys) === 'help') this.session.push(helpScreen(this.session, row.game, row.options));
    return false;
  }

  mouse(mouse: Mouse): void {
    const rows = this.rows();
    const { x, y, width, height } = this.listArea;
    const [column, line] = [mouse.x - x, mouse.y - y];
    const index = line + this.list.top;
    if (mouse.action.startsWith('wheel')) {
      this.selected = clamp(this.selected + (mouse.action === 'wheel-up' ? -1 : 1), 0, rows.length - 1);
    } else if (column >= 0 && column < width && line >= 0 && line < height && index < rows.length) {
      this.selected = index;
      const [beforeArrow] = this.lineOf(rows[index], index).split('◄');
      if (mouse.action === 'click') this.choose(rows[index], Math.abs(column - textWidth(beforeArrow)) <= 1 ? -1 : 1);
    }
  }

  absent(reason: Absence, absent: boolean): void {
    if (absent && reason !== 'unfocused') this.close();
  }

  close(): void {
    this.showPreview(undefined);
  }

  private choose(row: Row, by: number): void {
    if (row.choose) row.choose();
    else row.adjust?.(by);
  }

  private lineOf({ label, value = '', adjust }: Row, index: number): string {
    const chosen = index === this.selected;
    const room = this.listArea.width - textWidth(label) - 5;
    const shown = adjust && chosen ? `◄ ${value} ►` : value && `${shortened(value, room)}  `;
    return `${chosen ? '►' : ' '} ${label}${padding(label + shown, this.listArea.width - 2)}${shown}`;
  }

  private showPreview(game: Game | undefined, options?: Options): void {
    if (game === this.preview?.live.game && options === this.preview?.options) return;
    this.preview?.live.close();
    this.preview = game && new Preview(this.session, game, options);
  }

  private drawPanel(cells: Cells, area: Area, about: string): void {
    const { x, y, width, height } = area;
    if (this.preview) {
      drawFrame(cells, x, y, width, height);
      this.preview.expose();
      cells.centred(y + height - 1, ` ${shortened(about, width - 4)} `, PALETTE.text, x + width / 2);
      return;
    }
    const lines = wrap(about, Math.min(60, width - 8)).map((line): Span[] => [[line, PALETTE.text]]);
    this.panel.draw(cells, area, { title: '', lines, centred: true });
  }
}
