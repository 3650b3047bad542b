import type { Widgets } from 'blessed';
import Element from 'blessed/lib/widgets/element.js';
import Screen from 'blessed/lib/widgets/screen.js';
import { Cells, inkOf, isBlock, paperOf } from '../gfx/cells.ts';
import { basicIndex, type Color, isBold, type Look, xtermIndex } from '../gfx/color.ts';
import type { Size } from '../gfx/view.ts';
import { Pen } from './pen.ts';

type Line = [attribute: number, glyph: string][] & { dirty: boolean };
type BlessedScreen = Widgets.Screen & { lines: Line[]; olines: Line[] };

const DEFAULT_COLOR = 0x1ff;

// `bind` would list every screen globally, where it leaks, and would take over the process's signals.
Object.assign(Screen, { bind: () => {} });

/** A colour as blessed wants it; -1 is the terminal's own. */
export function blessedColor(value: Color, { colors }: Look): number {
  if (colors === 0) return -1;
  return colors === 256 ? xtermIndex(value) : basicIndex(value);
}

/**
 * Stands in for blessed's Program, which misreads today's terminfo files, opens a TERM that is a path, garbles
 * key reports and hooks the process. A screen needs just this much of one.
 */
function programFor(size: Size, write: (text: string) => void): object {
  const nothing = (): string => '';
  const tput = {
    cup: (y: number, x: number) => `\x1b[${y + 1};${x + 1}H`,
    cuf: (columns: number) => `\x1b[${columns}C`,
    sc: nothing,
    rc: nothing,
    colors: 256,
    unicode: true,
    strings: { parm_right_cursor: true },
  };
  const idle = { setupTput: nothing, on: nothing, clear: nothing, options: {}, isAlt: true, cursorHidden: true };
  return { ...idle, tput, cols: size.width, rows: size.height, _write: write };
}

/** A blessed screen whose bottom layer is a grid of cells. It turns each frame into the bytes that changed. */
export class Display {
  /** The parent for widgets, which are drawn over the cells. */
  readonly screen: BlessedScreen;
  cells!: Cells;
  /** What `screen.lines` holds, in a form that is quick to compare. */
  private copied!: Cells;
  private pen = new Pen();
  private output = '';
  private hadWidgets = false;

  constructor(size: Size, look: Look) {
    const program = programFor(size, (text) => {
      this.output += text;
    });
    this.screen = new Screen<BlessedScreen>({ program });
    Object.assign(new Element<object>({ parent: this.screen }), { render: () => this.copyCells() });
    this.reset(size, look);
  }

  reset({ width, height }: Size, look: Look): void {
    Object.assign(this.screen.program, { cols: width, rows: height });
    this.screen.alloc();
    this.cells = new Cells(width, height, look);
    this.copied = new Cells(width, height, look);
    this.forget();
  }

  /** Forgets what the terminal shows, so that the next frame paints every cell. */
  forget(): void {
    for (const line of this.screen.olines) for (const cell of line) cell[0] = -1;
    this.copied.glyphs.fill(0);
    this.pen = new Pen();
  }

  /** Empty when nothing changed. */
  render(): string {
    const hasWidgets = this.screen.children.length > 1;
    if (hasWidgets || this.hadWidgets) this.copied.glyphs.fill(0);
    this.hadWidgets = hasWidgets;
    this.output = '';
    this.screen.render();
    return this.pen.shorten(this.output);
  }

  private copyCells(): void {
    const { glyphs, styles, width } = this.cells;
    const { glyphs: oldGlyphs, styles: oldStyles } = this.copied;
    for (let index = 0; index < glyphs.length; index++) {
      if (glyphs[index] === oldGlyphs[index] && styles[index] === oldStyles[index]) continue;
      const [x, y] = [index % width, Math.floor(index / width)];
      oldGlyphs[index] = glyphs[index];
      oldStyles[index] = styles[index];
      const line = this.screen.lines[y];
      const cell = line[x];
      cell[0] = this.attribute(styles[index], glyphs[index] === 0x20);
      cell[1] = String.fromCharCode(glyphs[index]);
      line.dirty = true;
      const shown = this.screen.olines[y];
      // In some fonts a block spills into its neighbours, and would leave slivers there when it goes.
      if (shown[x][1] !== cell[1] && isBlock(shown[x][1].charCodeAt(0))) {
        for (const beside of [shown[x - 1], shown[x + 1]]) if (beside) beside[0] = -1;
      }
    }
  }

  private attribute(style: number, blank: boolean): number {
    const { look } = this.cells;
    const bold = !blank && look.colors !== 256 && isBold(inkOf(style));
    const ink = blank ? DEFAULT_COLOR : blessedColor(inkOf(style), look) & DEFAULT_COLOR;
    return (Number(bold) << 18) | (ink << 9) | (blessedColor(paperOf(style), look) & DEFAULT_COLOR);
  }
}
