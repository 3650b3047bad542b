// blessed lays out and draws menus, lists, tables, forms and dialogs here: off screen, and only when they change.
// It never sees a terminal, and what it draws is copied cell by cell.

import { createRequire } from 'node:module';
import type { Widgets } from 'blessed';
import { lazy } from '../../base/lazy.ts';
import { memoPer } from '../../base/memo.ts';
import { Cells } from '../../gfx/cells.ts';
import { type Color, type Look, PALETTE } from '../../gfx/color.ts';
import { cellsFor } from '../../gfx/glyphs.ts';
import type { Area, Size } from '../../gfx/view.ts';
import { packageFile } from '../../paths.ts';

type BlessedScreen = Widgets.Screen & { lines: [attribute: number, glyph: string][][] };

const PRIVATE_USE = 0xe000;
const ROUNDED: Readonly<Record<string, string>> = { '┌': '╭', '┐': '╮', '└': '╰', '┘': '╯' };

/** Loading it takes as long as the rest of a game's start, and play never needs it. */
export const blessed = lazy((): typeof import('./blessed.ts') =>
  createRequire(import.meta.url)(packageFile('dist/blessed.cjs')),
);

/** What blessed draws on. It gets stand-ins for text and colours, since it knows few of either. */
export class Sheet {
  readonly parent: BlessedScreen;
  private readonly colors: Color[] = [PALETTE.backdrop, PALETTE.text];
  private readonly glyphs: string[] = [''];

  constructor(private readonly size: Size) {
    const nothing = (): void => {};
    // The real Program would open terminfo files and hook the process.
    const program = { setupTput: nothing, on: nothing, clear: nothing, options: {}, isAlt: true };
    const tput = { colors: 256, unicode: true, strings: {} };
    this.parent = new (blessed().Screen)<BlessedScreen>({
      program: { ...program, tput, cols: size.width, rows: size.height },
    });
    // `draw` is the part of a render that would write to a terminal.
    Object.assign(this.parent, { draw: nothing }).alloc();
  }

  color(value: Color): number {
    return placeIn(this.colors, value);
  }

  /** One harmless character for each cell that the text takes, so no text is ever a tag or an escape to blessed. */
  text(text: string, ink?: Color): string {
    const standIns = text.replace(/\P{M}[\p{Mn}\p{Me}]+|[^ -z]/gu, (glyph) => {
      const width = cellsFor(glyph.codePointAt(0) as number);
      return String.fromCharCode(PRIVATE_USE + placeIn(this.glyphs, glyph), PRIVATE_USE).slice(0, width);
    });
    // blessed drops a line that has a colour and no text.
    return ink === undefined || text === '' ? standIns : `\x1b[38;5;${this.color(ink)}m${standIns}`;
  }

  toCells(look: Look): Cells {
    const cells = new Cells(this.size.width, this.size.height, look);
    this.parent.render();
    for (const [y, line] of this.parent.lines.entries()) {
      for (const [x, [attribute, glyph]] of line.entries()) {
        const text = this.glyphs[glyph.charCodeAt(0) - PRIVATE_USE] ?? ROUNDED[glyph] ?? glyph;
        cells.text(x, y, text, this.colors[(attribute >> 9) & 0x1ff] ?? PALETTE.text, this.colors[attribute & 0x1ff]);
      }
    }
    return cells;
  }
}

function placeIn<T>(list: T[], item: T): number {
  const place = list.indexOf(item);
  return place < 0 ? list.push(item) - 1 : place;
}

/** Most menus look the same to everybody, and come back with the next key. */
const drawnBefore = memoPer<object, string, Cells>(100);

/** Keeps what blessed drew until its content, size or look changes. */
export abstract class Widget<Content> {
  private drawn: { key: string; cells: Cells } | undefined;

  protected abstract build(sheet: Sheet, content: Content): void;

  draw(target: Cells, { x, y, width, height }: Area, content: Content): void {
    if (width < 1 || height < 1) return;
    const key = JSON.stringify([width, height, target.look, content]);
    if (key !== this.drawn?.key) {
      const cells = drawnBefore(this.constructor).get(key, () => {
        const sheet = new Sheet({ width, height });
        this.build(sheet, content);
        return sheet.toCells(target.look);
      });
      this.drawn = { key, cells };
    }
    target.paste(this.drawn.cells, x, y);
  }
}
