import { type Color, type Look, PALETTE } from './color.ts';
import { cellsFor, SPACE, shownAs } from './glyphs.ts';
import { around, type Placement } from './picture.ts';
import { textWidth } from './text.ts';

/** The glyph of the right half of a wide character. */
export const TAIL = 0;
/** Added to a glyph that has accents or the like in `marks`. */
export const MARKED = 1 << 21;
/** No script needs more, and a pile of them would spill over other rows. */
const MAX_MARKS = 3;
/** Past this many cells drawn over it, a backdrop is painted anew rather than remembered. */
const MAX_COVERED = 2000;

/** These ask for a picture in place of a character, which terminals give different widths. */
const isVariationSelector = (code: number): boolean => code >= 0xfe00 && code <= 0xfe0f;

/** A grid of cells, each with a glyph, an ink (foreground) and a paper (background). Drawing is clipped to it. */
export class Cells {
  /** Code points. */
  readonly glyphs: Int32Array;
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  /** By cell. An entry counts only while its glyph is MARKED. */
  readonly marks = new Map<number, string>();
  /** The pictures of the backdrop, and those placed since. Only the pixel look has any. */
  scenery: Placement[] = [];
  placements: Placement[] = [];
  /** By row, a bit for each strip in which something was drawn since whoever reads the grid last set it to 0. */
  readonly touched: Int32Array;
  /** In columns. */
  readonly stripWidth: number;
  /** What the backdrop depends on, while there is one under the drawing. */
  private kept: readonly unknown[] | undefined;
  private keptScenery: Placement[] = [];
  /** The place, glyph, ink and paper of each cell of the backdrop that was drawn over. */
  private readonly covered: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly look: Look,
  ) {
    this.glyphs = new Int32Array(width * height);
    this.inks = new Int32Array(width * height);
    this.papers = new Int32Array(width * height);
    this.touched = new Int32Array(height);
    this.stripWidth = Math.ceil(width / 32);
    this.clear();
  }

  /**
   * Starts a frame, like `clear`, but on what seldom changes. While `depends` stays the same, `paint` is not called
   * again and only the last frame's drawing is undone, so a frame costs what moves and not the window's area.
   */
  backdrop(depends: readonly unknown[], paint: () => void): void {
    const { kept, covered } = this;
    if (kept?.length !== depends.length || kept.some((value, at) => value !== depends[at])) {
      this.clear();
      paint();
      this.kept = depends;
      this.keptScenery = this.placements;
    }
    this.scenery = this.keptScenery;
    this.placements = [];
    for (let at = covered.length - 4; at >= 0; at -= 4) {
      const index = covered[at];
      this.glyphs[index] = covered[at + 1];
      this.inks[index] = covered[at + 2];
      this.papers[index] = covered[at + 3];
      this.touch(Math.floor(index / this.width), index, index + 1);
    }
    covered.length = 0;
  }

  clear(): void {
    this.kept = undefined;
    this.scenery = [];
    this.placements = [];
    this.covered.length = 0;
    this.touchAll();
    this.glyphs.fill(SPACE);
    this.inks.fill(PALETTE.text);
    this.papers.fill(PALETTE.backdrop);
  }

  touchAll(): void {
    this.touched.fill(-1);
  }

  fill(x: number, y: number, width: number, height: number, paper: Color, glyph = ' ', ink = PALETTE.text): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    if (right <= left) return;
    this.hidePictures(x, y, width, height);
    const code = shownAs(glyph.charCodeAt(0), this.look.ascii);
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      const from = row * this.width + left;
      const to = row * this.width + right;
      this.prepare(row, from, to);
      this.glyphs.fill(code, from, to);
      this.inks.fill(ink, from, to);
      this.papers.fill(paper, from, to);
    }
  }

  /** One of our own glyphs, known to take one cell and to suit the look. Without `paper` the cell keeps its own. */
  put(x: number, y: number, code: number, ink: Color, paper?: Color): void {
    if (!this.has(x, y)) return;
    const index = y * this.width + x;
    this.prepare(y, index, index + 1);
    this.glyphs[index] = code;
    this.inks[index] = ink;
    if (paper !== undefined) this.papers[index] = paper;
  }

  /** Any text at all. Returns the column after it. */
  text(x: number, y: number, text: string, ink: Color, paper?: Color): number {
    let column = x;
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at) as number;
      if (code > 0xffff) at++;
      const width = cellsFor(code);
      if (width === 1) this.put(column, y, shownAs(code, this.look.ascii), ink, paper);
      else if (width === 2) this.putWide(column, y, code, ink, paper);
      else if (column > x) this.mark(column - 1, y, code);
      column += width;
    }
    if (paper !== undefined) this.hidePictures(x, y, column - x, 1);
    return column;
  }

  centred(y: number, text: string, ink: Color, middle: number = this.width / 2): void {
    this.text(Math.floor(middle - textWidth(text) / 2), y, text, ink);
  }

  /** Copies in another grid of the same look. */
  paste(source: Cells, x: number, y: number): void {
    this.copy(source, x, y, undefined);
  }

  /** Keeps a part of the backdrop the same as another grid, by copying only the rows that were touched there. */
  inlay(source: Cells, x: number, y: number): void {
    const { kept } = this;
    this.kept = undefined;
    this.copy(source, x, y, source.touched);
    this.kept = kept;
    source.touched.fill(0);
  }

  private copy(source: Cells, x: number, y: number, rows: Int32Array | undefined): void {
    const { width = 0, height = 0 } = this.look.cellSize ?? {};
    const pictures = [...source.scenery, ...source.placements];
    this.hidePictures(x, y, source.width, source.height);
    for (const placed of pictures) this.place({ ...placed, x: placed.x + x * width, y: placed.y + y * height });
    const left = Math.max(0, -x);
    const right = Math.min(source.width, this.width - x);
    for (let row = Math.max(0, -y); left < right && row < Math.min(source.height, this.height - y); row++) {
      if (rows?.[row] === 0) continue;
      const [from, to] = [row * source.width + left, row * source.width + right];
      const shift = (y + row) * this.width + x + left - from;
      this.prepare(y + row, from + shift, to + shift);
      this.glyphs.set(source.glyphs.subarray(from, to), from + shift);
      this.inks.set(source.inks.subarray(from, to), from + shift);
      this.papers.set(source.papers.subarray(from, to), from + shift);
      if (source.glyphs[from] === TAIL) this.glyphs[from + shift] = SPACE;
      if (source.glyphs[to] === TAIL) this.glyphs[to + shift - 1] = SPACE;
      for (const [index, marks] of source.marks) if (index >= from && index < to) this.marks.set(index + shift, marks);
    }
  }

  place(placement: Placement): void {
    this.placements.push(placement);
  }

  /** Empty for the right half of a wide character. */
  textAt(index: number): string {
    const glyph = this.glyphs[index];
    if (glyph >= MARKED) return String.fromCodePoint(glyph - MARKED) + this.marks.get(index);
    return glyph === TAIL ? '' : String.fromCodePoint(glyph);
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let row = '';
      for (let index = y * this.width; index < (y + 1) * this.width; index++) row += this.textAt(index);
      return row;
    });
  }

  /** Pictures lie on top of text, so whatever has a paper of its own cuts a hole in those drawn before it. */
  private hidePictures(x: number, y: number, columns: number, rows: number): void {
    if (!this.look.cellSize) return;
    const { width, height } = this.look.cellSize;
    const hole = { x: x * width, y: y * height, width: columns * width, height: rows * height };
    this.scenery = around(this.scenery, hole);
    this.placements = around(this.placements, hole);
  }

  private has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Comes before any change to the cells from `from` up to `to`. */
  private prepare(row: number, from: number, to: number): void {
    const { glyphs, inks, papers, covered } = this;
    // Half a wide character cannot stay.
    const first = glyphs[from] === TAIL ? from - 1 : from;
    const end = to < glyphs.length && glyphs[to] === TAIL ? to + 1 : to;
    if (covered.length > 4 * MAX_COVERED) this.kept = undefined;
    for (let index = first; this.kept && index < end; index++) {
      if (glyphs[index] >= MARKED) this.kept = undefined;
      covered.push(index, glyphs[index], inks[index], papers[index]);
    }
    if (first < from) glyphs[first] = SPACE;
    if (end > to) glyphs[to] = SPACE;
    this.touch(row, first, end);
  }

  private touch(row: number, from: number, to: number): void {
    const { stripWidth } = this;
    const start = row * this.width;
    const [first, last] = [(from - start) / stripWidth, (to - 1 - start) / stripWidth];
    // A shift drops the fraction.
    this.touched[row] |= (-1 << first) & ~(-2 << last);
  }

  private putWide(x: number, y: number, code: number, ink: Color, paper?: Color): void {
    const shown = shownAs(code, this.look.ascii);
    for (const column of [x, x + 1]) this.put(column, y, shown === code ? SPACE : shown, ink, paper);
    if (shown === code && this.has(x, y) && this.has(x + 1, y)) this.glyphs.set([code, TAIL], y * this.width + x);
  }

  private mark(x: number, y: number, code: number): void {
    if (this.look.ascii || !this.has(x, y) || isVariationSelector(code)) return;
    const index = y * this.width + x - Number(this.glyphs[y * this.width + x] === TAIL);
    const marks = this.glyphs[index] >= MARKED ? (this.marks.get(index) as string) : '';
    if (marks.length >= MAX_MARKS) return;
    this.marks.set(index, marks + String.fromCodePoint(code));
    this.glyphs[index] |= MARKED;
  }
}
