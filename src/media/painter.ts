// Pictures of a match for someone without a terminal. The painter does what a terminal does with a frame of the pixel
// look: it fills each cell, writes its character (font.ts), and lays the pictures over that. It knows no game, and runs
// in a browser too. film.ts gives it a replay's frames, gif.ts and html.ts make files, and ../web is the page's script.

import { Memo, memoPer } from '../base/memo.ts';
import type { Point, Size } from '../engine/geometry.ts';
import { Cells, MARKED } from '../gfx/cells.ts';
import { TRUE_COLOR } from '../gfx/color.ts';
import type { Picture, Placement } from '../gfx/picture.ts';
import { gridFor, type View } from '../gfx/view.ts';
import { coverageOf, type Font } from './font.ts';

const pixelsOf = memoPer<Picture, 'rgba', Uint8Array>(1);
const pictureIds = new WeakMap<Picture, number>();
let lastPictureId = 0;

function keyOf({ picture, x, y, crop }: Placement): string {
  if (!pictureIds.has(picture)) pictureIds.set(picture, ++lastPictureId);
  return `${pictureIds.get(picture)} ${x} ${y}${crop ? ` ${crop.x} ${crop.y} ${crop.width} ${crop.height}` : ''}`;
}

/** Keeps an image of a grid's frames, and paints again only the cells that have changed. */
export class Painter {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, which is always full. */
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  readonly cell: Size;
  /** By cell, whether the last `paint` painted it. */
  readonly painted: Uint8Array;
  /** The glyph, ink and paper of each cell, as it was painted. */
  private readonly shown: Int32Array;
  private placed = new Map<string, Placement>();
  private readonly glyphs = new Memo<string, Float32Array>(2000);

  constructor(
    readonly cells: Cells,
    private readonly font: Font,
  ) {
    this.cell = cells.look.cellSize as Size;
    [this.width, this.height] = [cells.width * this.cell.width, cells.height * this.cell.height];
    this.rgba = new Uint8ClampedArray(4 * this.width * this.height).fill(255);
    this.painted = new Uint8Array(cells.width * cells.height);
    this.shown = new Int32Array(3 * this.painted.length).fill(-1);
  }

  paint(): void {
    const { cells, painted, shown } = this;
    const placements = [...cells.scenery, ...cells.placements];
    const placed = new Map(placements.map((one) => [keyOf(one), one]));
    for (let at = 0; at < painted.length; at++) {
      const glyph = cells.glyphs[at];
      painted[at] = Number(
        glyph >= MARKED ||
          glyph !== shown[3 * at] ||
          cells.inks[at] !== shown[3 * at + 1] ||
          cells.papers[at] !== shown[3 * at + 2],
      );
    }
    for (const [these, those] of [
      [placed, this.placed],
      [this.placed, placed],
    ])
      for (const [key, one] of these) if (!those.has(key)) this.eachCellOf(one, (at) => painted.fill(1, at, at + 1));
    this.placed = placed;
    for (let at = 0; at < painted.length; at++) if (painted[at]) this.paintCell(at);
    for (const one of placements.sort((a, b) => a.layer - b.layer))
      this.eachCellOf(one, (at) => painted[at] && this.blend(one, at));
  }

  private eachCellOf({ x, y, picture, crop }: Placement, act: (at: number) => unknown): void {
    const { cell, cells } = this;
    const { width, height } = crop ?? picture;
    const [right, bottom] = [
      Math.min(cells.width, (x + width) / cell.width),
      Math.min(cells.height, (y + height) / cell.height),
    ];
    for (let row = Math.max(0, Math.floor(y / cell.height)); row < bottom; row++)
      for (let column = Math.max(0, Math.floor(x / cell.width)); column < right; column++)
        act(row * cells.width + column);
  }

  private cornerOf(at: number): Point {
    return { x: (at % this.cells.width) * this.cell.width, y: Math.floor(at / this.cells.width) * this.cell.height };
  }

  private paintCell(at: number): void {
    const { cells, cell, rgba } = this;
    const [text, ink, paper] = [cells.textAt(at), cells.inks[at], cells.papers[at]];
    const coverage = this.glyphs.get(text, () =>
      coverageOf([...text].map((character) => this.font(character) ?? this.font('?')).join(''), cell),
    );
    const corner = this.cornerOf(at);
    this.shown.set([cells.glyphs[at], ink, paper], 3 * at);
    for (let y = 0; y < cell.height; y++)
      for (let x = 0, to = 4 * ((corner.y + y) * this.width + corner.x); x < cell.width; x++, to += 4)
        for (let channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
          const ground = (paper >> shift) & 255;
          rgba[to + channel] = ground + (((ink >> shift) & 255) - ground) * coverage[y * cell.width + x];
        }
  }

  /** The part of a picture that lies in one cell. */
  private blend(
    { picture, x, y, crop = { x: 0, y: 0, width: picture.width, height: picture.height } }: Placement,
    at: number,
  ): void {
    const { cell, rgba } = this;
    const pixels = pixelsOf(picture).get('rgba', () => picture.paint());
    const corner = this.cornerOf(at);
    const [left, right] = [Math.max(x, corner.x), Math.min(x + crop.width, corner.x + cell.width)];
    for (let row = Math.max(y, corner.y); row < Math.min(y + crop.height, corner.y + cell.height); row++) {
      let from = 4 * ((crop.y + row - y) * picture.width + crop.x + left - x);
      for (let to = 4 * (row * this.width + left), column = left; column < right; column++, from += 4, to += 4) {
        const alpha = pixels[from + 3] / 255;
        for (let channel = 0; alpha > 0 && channel < 3; channel++)
          rgba[to + channel] += (pixels[from + channel] - rgba[to + channel]) * alpha;
      }
    }
  }
}

/** A grid for the pixel look, whose cells are so many pixels wide. */
export function pixelCells({ width, height }: Size, cellWidth: number): Cells {
  return new Cells(width, height, {
    ascii: false,
    colors: TRUE_COLOR,
    cellSize: { width: cellWidth, height: 2 * cellWidth },
  });
}

/** For an image of about 640 by 384. */
export const usualCells = (view: View, state: unknown): Cells => pixelCells(gridFor(view, state), 8);
