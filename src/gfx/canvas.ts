import { type Box, clamp, type Point } from '../engine/geometry.ts';
import type { Cells } from './cells.ts';
import type { Color } from './color.ts';
import type { Area, Size } from './view.ts';

/**
 * A game's field, in its own coordinates and proportions, on all of a grid but its first and last row.
 * A pixel is half a cell; in ASCII, which has no half blocks, it is a whole one.
 */
export class Canvas {
  /** The field's place in cells. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  private readonly pixelsPerRow: number;

  constructor(
    readonly cells: Cells,
    private readonly field: Size,
  ) {
    const columnsPerRow = (2 * field.width) / field.height;
    this.rows = Math.max(1, Math.min(cells.height - 2, Math.round(cells.width / columnsPerRow)));
    this.columns = Math.min(cells.width, Math.round(this.rows * columnsPerRow));
    this.left = (cells.width - this.columns) >> 1;
    this.top = (cells.height - this.rows) >> 1;
    this.pixelsPerRow = cells.look.ascii ? 1 : 2;
  }

  heightAt(row: number): number {
    return ((row + 0.5 - this.top) / this.rows) * this.field.height;
  }

  /** The cell that holds a point, if the point is on the field. */
  cellAt({ x, y }: Point): Point | undefined {
    const { width, height } = this.field;
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    return {
      x: this.left + Math.floor((x / width) * this.columns),
      y: this.top + Math.floor((y / height) * this.rows),
    };
  }

  /** About the cells that a box takes. */
  areaOf(box: Box): Area {
    const [width, height] = [
      (box.width * this.columns) / this.field.width,
      (box.height * this.rows) / this.field.height,
    ].map((size) => Math.max(1, Math.round(size)));
    const { x, y } = this.cellAt(box) ?? { x: this.left, y: this.top };
    return { x: x - (width >> 1), y: y - (height >> 1), width, height };
  }

  /** Size is rounded apart from position, so a box keeps its size as it moves. `glyph` is its ASCII look. */
  box(box: Box, ink: Color, glyph: string): void {
    const { cells, columns } = this;
    const pixelRows = this.rows * this.pixelsPerRow;
    const scaleX = columns / this.field.width;
    const scaleY = pixelRows / this.field.height;
    const width = Math.max(1, Math.round(box.width * scaleX));
    const height = Math.max(1, Math.round(box.height * scaleY));
    const left = this.left + clamp(Math.round(box.x * scaleX - width / 2), 0, columns - width);
    const top = this.top * this.pixelsPerRow + clamp(Math.round(box.y * scaleY - height / 2), 0, pixelRows - height);
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        if (cells.look.ascii) cells.put(x, y, glyph.charCodeAt(0), ink);
        else cells.pixel(x, y, ink);
      }
    }
  }

  /** A character for decoration. Unlike a pixel, it cannot be taken for a ball. */
  speck(point: Point, glyph: string, ink: Color): void {
    const cell = this.cellAt(point);
    if (cell) this.cells.text(cell.x, cell.y, glyph, ink);
  }
}
