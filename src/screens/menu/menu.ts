// Every menu is a MenuScreen with a function that gives its rows. That is asked again for each frame, so a row always
// shows the present value. home.ts, setup.ts and settings.ts are such lists of rows.

import { DX, DY } from '../../engine/command.ts';
import { clamp } from '../../engine/geometry.ts';
import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { drawHintLine, type Hint } from '../../gfx/hints.ts';
import { drawFrame } from '../../gfx/panel.ts';
import { middleOf, type Spot } from '../../gfx/placing.ts';
import { textWidth, wrap } from '../../gfx/text.ts';
import type { Area } from '../../gfx/view.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import { pixelsHint } from '../graphics.ts';
import { helpScreen } from '../help.ts';
import { actionOf, isConfirm, isSpareKey, menuDirection } from '../keys.ts';
import { type Absence, type Screen, type Session, SMALLEST } from '../session.ts';
import { headerOf } from '../widgets/header.ts';
import { List, type ListContent } from '../widgets/list.ts';
import { type Span, TextBox } from '../widgets/text-box.ts';
import { keyOf, Preview, type Shown } from './preview.ts';
import { entriesOf, type ListEntry, lineOf, type Row } from './rows.ts';

export interface MenuStyle {
  /** On the right of the title. */
  aside?(): string;
  hasLargeTitle?: boolean;
  /** In place of the chosen game's help. */
  help?(): Screen;
  /** For rows that say much. */
  isWide?: boolean;
  /** It has come into sight again. */
  uncovered?(): void;
  closed?(): void;
}

/** The panel's text gets at least these rows, so that the preview keeps its size from row to row. */
const TEXT_ROWS = 5;
const LEAST_PREVIEW_ROWS = 9;

/** A list of rows, and beside it a preview of the chosen one with what there is to say of it. Every menu is one. */
export class MenuScreen implements Screen {
  readonly minSize = SMALLEST;
  private selected = 0;
  private selectedId: unknown;
  private preview: Preview | undefined;
  private readonly list = new List();
  private readonly panel = new TextBox();
  private listArea: Area = { x: 0, y: 0, width: 0, height: 0 };
  private entries: readonly ListEntry[] = [];
  private text: { row: Row; about: string; width: number; lines: Span[][] } | undefined;

  constructor(
    private readonly session: Session,
    private readonly title: string,
    private readonly rows: () => readonly Row[],
    private readonly style: MenuStyle = {},
  ) {}

  draw(cells: Cells): void {
    const { style, title } = this;
    const rows = this.presentRows();
    const row = rows[this.selected];
    const isRoomy = cells.width >= 72 && cells.height >= 20;
    const aside = style.aside?.() ?? '';
    const header = headerOf(cells, title, aside, style.hasLargeTitle && cells.height >= 24);
    const width = isRoomy ? clamp(Math.round(cells.width * 0.34), 36, 52) + (style.isWide ? 8 : 0) : cells.width;
    const [top, bottom] = [header.rows, cells.height - (isRoomy ? 1 : 3)];
    this.listArea = { x: 0, y: top, width, height: bottom - top };
    const list = this.listContent(rows);
    const panel = { x: width + 1, y: top, width: cells.width - width - 1, height: bottom - top };
    const text = isRoomy ? this.textFor(row, Math.min(panel.width - 3, 90)) : [];
    const frame = { ...panel, height: panel.height - Math.max(TEXT_ROWS, text.length) };
    this.showPreview(isRoomy && frame.height >= LEAST_PREVIEW_ROWS ? row.shows : undefined);
    const hints = this.hints(row);
    const words = [...list.lines.flat(), ...text.flat()].map(([part]) => part);
    cells.backdrop(
      [this, this.preview, aside, row.about, list.selected, ...words, ...hints.flatMap(Object.values)],
      () => {
        header.draw();
        this.list.draw(cells, this.listArea, list);
        if (this.preview) drawFrame(cells, frame, PALETTE.faint);
        this.preview?.expose();
        const y = this.preview ? frame.y + frame.height : top;
        if (isRoomy)
          this.panel.draw(cells, { x: panel.x + 2, y, width: panel.width - 2, height: bottom - y }, { lines: text });
        else
          for (const [at, line] of wrap(row.about, width).slice(0, 2).entries())
            cells.centred(bottom + at, line, PALETTE.dim);
        drawHintLine(cells, hints);
      },
    );
    this.preview?.draw(cells, { x: frame.x + 1, y: frame.y + 1, width: frame.width - 2, height: frame.height - 2 });
  }

  drawBehind(cells: Cells): Spot {
    this.draw(cells);
    return middleOf(cells);
  }

  key(key: Key): boolean {
    if (key.action === 'release') return false;
    const { keys } = this.session.settings;
    const direction = menuDirection(key, keys);
    const rows = this.presentRows();
    this.select(rows, (this.selected + DY[direction] + rows.length) % rows.length);
    const row = rows[this.selected];
    const { game, options } = typeof row.shows === 'object' && 'game' in row.shows ? row.shows : {};
    if (DX[direction] && row.adjust) row.adjust(DX[direction]);
    else if (key.action !== 'press') return false;
    else if (DX[direction] > 0) row.options?.();
    else if (isConfirm(key)) this.choose(row, 1);
    else if (row.extra && isSpareKey(key, row.extra.key, keys)) row.extra.act();
    else if (actionOf(key, keys) === 'help')
      this.session.push(this.style.help?.() ?? helpScreen(this.session, game, options));
    return false;
  }

  mouse(mouse: Mouse): void {
    const rows = this.presentRows();
    const { x, y, width, height } = this.listArea;
    const [column, line] = [mouse.x - x, mouse.y - y];
    const index = this.entries[line + this.list.top];
    if (mouse.action.startsWith('wheel')) {
      this.select(rows, this.selected + (mouse.action === 'wheel-up' ? -1 : 1));
    } else if (
      column >= 0 &&
      column < width &&
      line >= 0 &&
      line < height &&
      typeof index === 'number' &&
      rows[index]
    ) {
      this.select(rows, index);
      const [[beforeArrow]] = lineOf(rows[index], width, true);
      if (mouse.action === 'click') this.choose(rows[index], Math.abs(column - textWidth(beforeArrow)) <= 1 ? -1 : 1);
    }
  }

  absent(reason: Absence, absent: boolean): void {
    if (absent && reason !== 'unfocused') this.showPreview(undefined);
    if (!absent && reason === 'covered') this.style.uncovered?.();
  }

  close(): void {
    this.showPreview(undefined);
    this.style.closed?.();
  }

  private presentRows(): readonly Row[] {
    const rows = this.rows();
    const moved = this.selectedId === undefined ? -1 : rows.findIndex(({ id }) => id === this.selectedId);
    this.select(rows, moved < 0 ? this.selected : moved);
    return rows;
  }

  private select(rows: readonly Row[], index: number): void {
    this.selected = clamp(index, 0, rows.length - 1);
    this.selectedId = rows[this.selected].id;
  }

  private choose(row: Row, by: number): void {
    if (row.choose) row.choose();
    else row.adjust?.(by);
  }

  /** Only the lines in sight are worked out. */
  private listContent(rows: readonly Row[]): ListContent {
    const { width, height } = this.listArea;
    this.entries = entriesOf(rows, height);
    const selected = this.entries.indexOf(this.selected);
    // A row's heading comes into sight with it.
    this.list.scrollTo(selected - Number(Boolean(rows[this.selected].heading)), this.entries.length, height);
    const first = this.list.scrollTo(selected, this.entries.length, height);
    const lines = this.entries.map((entry, at): Span[] => {
      if (at < first || at >= first + height) return [];
      return typeof entry === 'string'
        ? [[` ${entry.toUpperCase()}`, PALETTE.cyan]]
        : lineOf(rows[entry], width, at === selected);
    });
    return { lines, selected };
  }

  private textFor(row: Row, width: number): Span[][] {
    const { about } = row;
    if (this.text?.row !== row || this.text.width !== width || this.text.about !== about) {
      const lines = wrap(about, width).map((line): Span[] => [[line, PALETTE.text]]);
      this.text = { row, about, width, lines: [...lines, ...(row.details?.(width) ?? [])] };
    }
    return this.text.lines;
  }

  private hints({ adjust, choose, options, extra, does = 'choose' }: Row): Hint[] {
    const { session } = this;
    return [
      ...(adjust ? [{ keys: '←/→', does: 'change' }] : choose ? [{ keys: 'Enter', does }] : []),
      ...(options ? [{ keys: '→', does: 'options' }] : []),
      ...(extra ? [{ keys: extra.key.toUpperCase(), does: extra.does }] : []),
      { keys: '↑/↓', does: 'move' },
      ...pixelsHint(session),
      ...(session.canGoBackFrom(this) ? [{ keys: 'Esc', does: 'back' }] : []),
      { keys: session.label('quit'), does: 'quit' },
    ];
  }

  private showPreview(shown: Shown | undefined): void {
    if (keyOf(shown) === this.preview?.key) return;
    this.preview?.close();
    this.preview = shown ? new Preview(this.session, shown) : undefined;
  }
}
