import { type Color, type Look, PALETTE } from './color.ts';
import { cellText } from './text.ts';

const SPACE = 0x20;
const UPPER = 0x2580;
const LOWER = 0x2584;
const FULL = 0x2588;
const LAST_BLOCK = 0x259f;

export const isBlock = (glyph: number): boolean => glyph >= UPPER && glyph <= LAST_BLOCK;
export const inkOf = (style: number): Color => style & 0xfff;
export const paperOf = (style: number): Color => style >> 12;
const styleOf = (ink: Color, paper: Color): number => ink | (paper << 12);

/** A grid of character cells. Drawing outside it does nothing. */
export class Cells {
  readonly glyphs: Uint16Array;
  readonly styles: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly look: Look,
  ) {
    this.glyphs = new Uint16Array(width * height);
    this.styles = new Uint32Array(width * height);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(SPACE);
    this.styles.fill(styleOf(PALETTE.text, PALETTE.backdrop));
  }

  fill(x: number, y: number, width: number, height: number, paper: Color, glyph = ' ', ink = PALETTE.text): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    if (right <= left) return;
    const code = cellText(glyph, this.look.ascii).charCodeAt(0);
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      this.glyphs.fill(code, row * this.width + left, row * this.width + right);
      this.styles.fill(styleOf(ink, paper), row * this.width + left, row * this.width + right);
    }
  }

  /** One of our own glyphs, known to suit the look. Without `paper` the cell keeps its background. */
  put(x: number, y: number, code: number, ink: Color, paper?: Color): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    this.glyphs[index] = code;
    this.styles[index] = styleOf(ink, paper ?? paperOf(this.styles[index]));
  }

  /** Any text at all. Returns the column after it. */
  text(x: number, y: number, text: string, ink: Color, paper?: Color): number {
    const safe = cellText(text, this.look.ascii);
    for (let i = 0; i < safe.length; i++) this.put(x + i, y, safe.charCodeAt(i), ink, paper);
    return x + safe.length;
  }

  centred(y: number, text: string, ink: Color, middle: number = this.width / 2): void {
    this.text(Math.floor(middle - text.length / 2), y, text, ink);
  }

  /** Paints half a cell, which is about square. `y` counts halves. A full cell gets its paper too, to hide seams. */
  pixel(x: number, y: number, ink: Color): void {
    const row = y >> 1;
    if (x < 0 || y < 0 || x >= this.width || row >= this.height) return;
    const index = row * this.width + x;
    const glyph = this.glyphs[index];
    const style = this.styles[index];
    const [half, otherHalf] = y & 1 ? [LOWER, UPPER] : [UPPER, LOWER];
    if (glyph !== otherHalf && glyph !== FULL) this.put(x, row, half, ink);
    else if (inkOf(style) === ink || this.look.colors === 0) this.put(x, row, FULL, ink, ink);
    else this.put(x, row, half, ink, inkOf(style));
  }

  /** Copies in another grid of the same look. */
  paste(source: Cells, x: number, y: number): void {
    for (let row = 0; row < source.height; row++) {
      for (let column = 0; column < source.width; column++) {
        const index = row * source.width + column;
        const style = source.styles[index];
        this.put(x + column, y + row, source.glyphs[index], inkOf(style), paperOf(style));
      }
    }
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, row) =>
      String.fromCharCode(...this.glyphs.subarray(row * this.width, (row + 1) * this.width)),
    );
  }
}
