import { memoPer } from '../../base/memo.ts';
import type { Point } from '../../engine/geometry.ts';
import { drawBigText } from '../big-text.ts';
import { Canvas, type Joint, type LineStyle, type Projection, SIDE } from '../canvas.ts';
import { type Color, mix, PALETTE } from '../color.ts';
import { isBlock } from '../glyphs.ts';

export interface Charset {
  /** From the smallest to the largest. */
  dots: string;
  /** For a small one that lies on the line between two rows. */
  lowDot: string;
  /** By the sum of the sides that a line leaves through. */
  lines: string;
  door: string;
  /** What large digits are made of, if not of blocks. */
  digits: string | undefined;
}

/** The cells that lines pass through, each as a joint. */
function netOf(joints: readonly Joint[], pitch: number, { column, row }: Projection): Joint[] {
  // A maze may be larger than its grid, so the keys leave room on every side.
  const keyOf = (x: number, y: number): number => (Math.floor(row(y)) + 1000) * 4000 + Math.floor(column(x)) + 1000;
  const sidesAt = new Map<number, number>();
  const join = (from: number, to: number, stride: number, out: number, back: number): void => {
    for (let key = from; key < to; key += stride) {
      sidesAt.set(key, (sidesAt.get(key) ?? 0) | out);
      sidesAt.set(key + stride, (sidesAt.get(key + stride) ?? 0) | back);
    }
  };
  for (const { x, y, sides } of joints) {
    if (sides & SIDE.right) join(keyOf(x, y), keyOf(x + pitch, y), 1, SIDE.right, SIDE.left);
    if (sides & SIDE.down) join(keyOf(x, y), keyOf(x, y + pitch), 4000, SIDE.down, SIDE.up);
  }
  return Array.from(sidesAt, ([key, sides]) => ({ x: (key % 4000) - 1000, y: Math.floor(key / 4000) - 1000, sides }));
}

/** A maze's walls are painted again with every dot that is eaten. */
const nets = memoPer<Projection, readonly Joint[], Joint[]>(8);

/** What ASCII and blocks share: all but sprites is characters. */
export abstract class CharacterCanvas extends Canvas {
  protected abstract get charset(): Charset;

  dot(at: Point, size: number, ink: Color): void {
    const { cells, projection } = this;
    const x = Math.floor(projection.column(at.x));
    const y = Math.floor(projection.row(at.y) - 0.01);
    const index = y * cells.width + x;
    // A dot would take a whole cell out of a brick or a digit, or rub out what is written on one.
    const isBare = cells.papers[index] === PALETTE.panel || cells.papers[index] === PALETTE.backdrop;
    if (!this.holds(x, y) || !isBare || isBlock(cells.glyphs[index])) return;
    const { dots, lowDot } = this.charset;
    const step = Math.min(dots.length - 1, Math.floor(size * projection.scale.width * 1.15));
    const onEdge = step < 2 && projection.row(at.y) - y > 0.999;
    const code = onEdge ? lowDot.charCodeAt(0) : dots.charCodeAt(step);
    cells.put(x, y, code, ink);
  }

  streak(head: Point, tail: Point, size: number, ink: Color): void {
    const count = Math.min(5, Math.floor(Math.abs(head.x - tail.x) * this.projection.scale.width));
    for (let back = count; back >= 1; back--) {
      const share = back / count;
      const at = { x: head.x + share * (tail.x - head.x), y: head.y + share * (tail.y - head.y) };
      this.dot(at, size * (1 - share), mix(ink, PALETTE.panel, share > 0.5 ? 0.6 : 0.25));
    }
  }

  lines(joints: readonly Joint[], { pitch, ink, dashed, isSolid }: LineStyle): void {
    const { cells, charset } = this;
    const net = nets(this.projection).get(joints, () => netOf(joints, pitch, this.projection));
    const paper = isSolid ? ink : dashed ? PALETTE.backdrop : undefined;
    for (const { x, y, sides } of net) {
      const glyph = isSolid ? ' ' : dashed ? charset.door : charset.lines[sides];
      cells.put(x, y, glyph.charCodeAt(0), ink, paper);
    }
  }

  number(at: Point, text: string, height: number, ink: Color): void {
    const { column, row, scale: cellsPerUnit } = this.projection;
    const glyph = this.charset.digits;
    const halves = (2 * height * cellsPerUnit.height) / 5;
    const scale = glyph ? 2 * Math.round(halves / 2.6) : Math.round(halves - 0.2);
    if (scale < 1 || text.startsWith('+')) this.label(at, text, ink);
    else
      drawBigText(this.cells, {
        text,
        middle: column(at.x),
        top: Math.round(row(at.y) - 1.25 * scale),
        scale,
        ink,
        glyph,
      });
  }
}
