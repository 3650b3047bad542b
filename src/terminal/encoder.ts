import { Cells, MARKED, TAIL } from '../gfx/cells.ts';
import { basicIndex, type Color, isBold, rgbOf, TRUE_COLOR, xtermIndex, xtermRgb } from '../gfx/color.ts';
import { FULL, isBlock, isPlain, SPACE, SQUARE } from '../gfx/glyphs.ts';

/** No glyph is this, so a cell that holds it is always painted. */
const UNKNOWN = 1;
const UNSET = -1;
const BOLD = 8;
const OPPOSITE_BLOCKS = new Map(['▀▄', '▛▗', '▜▖'].map((pair) => [pair.charCodeAt(0), pair[1]]));

/** Turns each frame of cells into the bytes that change what the terminal shows, in one pass. */
export class Encoder {
  private readonly shown: Cells;
  private out = '';
  /** The cell under the cursor, and the colours in use, as `inkCode` and `paperCode` give them. */
  private cursor = UNSET;
  private ink = UNSET;
  private paper = UNSET;

  constructor(readonly cells: Cells) {
    this.shown = new Cells(cells.width, cells.height, cells.look);
    this.shown.glyphs.fill(UNKNOWN);
    cells.touchAll();
  }

  /** Empty when nothing changed. */
  encode(): string {
    const { glyphs, inks, papers, touched, width, stripWidth } = this.cells;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = this.shown;
    this.cursor = UNSET;
    for (let row = 0; row < touched.length; row++) {
      const start = row * width;
      const end = start + width;
      let index = start;
      for (let strips = touched[row]; strips !== 0; strips &= strips - 1) {
        const from = start + stripWidth * (31 - Math.clz32(strips & -strips));
        const to = Math.min(end, from + stripWidth);
        // A change can call for the next cell to be painted too, even if that is in another strip.
        for (index = Math.max(index, from); index < to || (index < end && oldGlyphs[index] === UNKNOWN); index++) {
          const glyph = glyphs[index];
          const change =
            (glyph ^ oldGlyphs[index]) | (inks[index] ^ oldInks[index]) | (papers[index] ^ oldPapers[index]);
          if (!(change | (glyph & MARKED))) continue;
          this.update(index);
          if (oldGlyphs[index + 1] === UNKNOWN && this.cursor === index + 1) index = this.repeat(index, end);
        }
      }
      touched[row] = 0;
    }
    const { out } = this;
    this.out = '';
    return out;
  }

  private update(index: number): void {
    const { cells, shown } = this;
    const glyph = cells.glyphs[index];
    const old = shown.glyphs[index];
    if (glyph !== old && (isBlock(old) || old === SQUARE)) {
      // In some fonts a block spills into its neighbours, and would leave slivers there when it goes.
      const x = index % cells.width;
      if (x > 0 && this.cursor !== index) this.paint(index - 1);
      if (x + 1 < cells.width && cells.glyphs[index + 1] === shown.glyphs[index + 1]) shown.glyphs[index + 1] = UNKNOWN;
    }
    if (glyph !== old || this.looksDifferent(index)) this.paint(index);
    shown.glyphs[index] = glyph;
    shown.inks[index] = cells.inks[index];
    shown.papers[index] = cells.papers[index];
    if (glyph >= MARKED) shown.marks.set(index, cells.marks.get(index) as string);
  }

  /** A first frame is mostly long runs of one cell. Paints the rest of such a run at once, and returns its last cell. */
  private repeat(index: number, end: number): number {
    const { cells, shown } = this;
    const { glyphs, inks, papers } = cells;
    let next = index + 1;
    if (isBlock(glyphs[index])) return index;
    while (
      next < end &&
      shown.glyphs[next] === UNKNOWN &&
      glyphs[next] === glyphs[index] &&
      inks[next] === inks[index] &&
      papers[next] === papers[index]
    )
      next++;
    for (const part of ['glyphs', 'inks', 'papers'] as const) shown[part].fill(cells[part][index], index, next);
    this.out += cells.textAt(index).repeat(next - index - 1);
    this.cursor = next < end ? next : UNSET;
    return next - 1;
  }

  /** For a cell whose glyph is the same. Two colours may be one to this terminal. */
  private looksDifferent(index: number): boolean {
    const { cells, shown } = this;
    const glyph = cells.glyphs[index];
    if (this.paperCode(cells, index) !== this.paperCode(shown, index)) return true;
    if (glyph >= MARKED && cells.marks.get(index) !== shown.marks.get(index)) return true;
    return glyph !== SPACE && this.inkCode(cells.inks[index]) !== this.inkCode(shown.inks[index]);
  }

  private paint(index: number): void {
    const { cells } = this;
    const glyph = cells.glyphs[index];
    if (glyph === TAIL) return;
    const { colors } = cells.look;
    const opposite = colors >= 256 ? OPPOSITE_BLOCKS.get(glyph) : undefined;
    let ink = this.inkCode(cells.inks[index]);
    let paper = this.paperCode(cells, index);
    let text = cells.textAt(index);
    // Many fonts' blocks stop short of a cell's top, and leave a seam. Paper always reaches it.
    if (colors > 0 && glyph === FULL && ink === paper) text = ' ';
    else if (opposite) [text, ink, paper] = [opposite, paper, ink];
    if (text === ' ' && this.ink !== UNSET) ink = this.ink;
    this.out += this.moveTo(index) + this.changeTo(ink, paper) + text;
    // Terminals disagree on the width of rarer characters. Placing the next one anew keeps the row straight.
    this.cursor = isPlain(glyph) && (index + 1) % cells.width > 0 ? index + 1 : UNSET;
  }

  private moveTo(index: number): string {
    const { width } = this.cells;
    const ahead = index - this.cursor;
    const x = index % width;
    if (this.cursor === UNSET || ahead > x) return `\x1b[${(index - x) / width + 1};${x + 1}H`;
    if (ahead === 0) return '';
    return ahead === 1 ? '\x1b[C' : `\x1b[${ahead}C`;
  }

  private changeTo(ink: number, paper: number): string {
    let changes = this.ink === UNSET ? ';0' : '';
    if (ink !== this.ink) changes += this.inkParameters(ink);
    if (paper !== this.paper) changes += this.paperParameters(paper);
    this.ink = ink;
    this.paper = paper;
    return changes && `\x1b[${changes.slice(1)}m`;
  }

  /** Without colour, a bright paper shows as reversed, unless the cell is a block that is bright all over. */
  private paperCode({ glyphs, inks, papers, look }: Cells, index: number): number {
    if (look.colors > 0) return this.colorCode(papers[index]);
    return Number(isBold(papers[index]) && !(isBlock(glyphs[index]) && isBold(inks[index])));
  }

  private colorCode(value: Color): number {
    const { colors } = this.cells.look;
    if (colors === TRUE_COLOR) return rgbOf(value);
    if (colors === 256) return xtermIndex(value);
    return colors === 8 ? basicIndex(value) : 0;
  }

  private inkCode(value: Color): number {
    return this.colorCode(value) + (this.cells.look.colors < 256 && isBold(value) ? BOLD : 0);
  }

  private inkParameters(ink: number): string {
    if (this.cells.look.colors >= 256) return this.parameters(3, ink);
    const wasBold = this.ink >= BOLD;
    const weight = wasBold === ink >= BOLD ? '' : wasBold ? ';22' : ';1';
    return weight + (this.ink !== UNSET && this.ink % BOLD === ink % BOLD ? '' : this.parameters(3, ink % BOLD));
  }

  private paperParameters(paper: number): string {
    if (this.cells.look.colors > 0) return this.parameters(4, paper);
    return paper ? ';7' : this.paper === UNSET ? '' : ';27';
  }

  /** `layer` is 3 for ink and 4 for paper. */
  private parameters(layer: number, code: number): string {
    const { colors } = this.cells.look;
    if (colors < 256) return colors === 8 ? `;${layer}${code}` : '';
    const index = colors === 256 ? code : xtermIndex(code);
    // A colour of the palette is shorter by its index.
    if (colors === 256 || xtermRgb(index) === code) return `;${layer}8;5;${index}`;
    return `;${layer}8;2;${code >> 16};${(code >> 8) & 255};${code & 255}`;
  }
}
