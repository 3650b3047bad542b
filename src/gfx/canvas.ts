// A game's view (view.ts) says once what is where, in the game's own coordinates, on a Canvas. Each of the three looks
// (looks/) is a Canvas that draws this into a grid of cells (cells.ts). Sprites are lists of shapes (art.ts), so a look
// can make them at any size. Nothing here knows a terminal.

import { type Box, clamp, type Point } from '../engine/geometry.ts';
import type { Art } from './art.ts';
import type { Cells } from './cells.ts';
import type { Color } from './color.ts';
import { textWidth } from './text.ts';
import type { Area, Size } from './view.ts';

/** Where a field lies on the grid. Columns and rows are fractions, counted from the grid's top left corner. */
export interface Projection {
  area: Area;
  column(x: number): number;
  row(y: number): number;
  /** Cells to a unit of a thing's size. */
  scale: Size;
}

/** A point of a net of lines, and the sides through which they leave it for the next. */
export interface Joint extends Point {
  sides: number;
}

const MAX_PATH_DOTS = 400;

export const SIDE = { up: 1, left: 2, down: 4, right: 8 } as const;

export interface LineStyle {
  /** The distance between joints. */
  pitch: number;
  ink: Color;
  /** A door, and not a wall. */
  dashed?: boolean;
  /** In characters, it colours whole cells, so that it stays behind a sprite that reaches into them. */
  isSolid?: boolean;
}

/** Spreads a field evenly over an area. */
export function project(field: Size, area: Area): Projection {
  const scale = { width: area.width / field.width, height: area.height / field.height };
  return { area, scale, column: (x) => area.x + x * scale.width, row: (y) => area.y + y * scale.height };
}

/** What is drawn later lies on top. */
export abstract class Canvas {
  constructor(
    readonly cells: Cells,
    readonly projection: Projection,
  ) {}

  abstract sprite(box: Box, art: Art): void;
  /** A spark, a crumb or a step of a path. It cannot be taken for a ball. */
  abstract dot(at: Point, size: number, ink: Color): void;
  /** The trail behind something of this size that moves fast. */
  abstract streak(head: Point, tail: Point, size: number, ink: Color): void;
  abstract lines(joints: readonly Joint[], style: LineStyle): void;
  /** Digits, perhaps after a plus, about this high. */
  abstract number(at: Point, text: string, height: number, ink: Color): void;

  /** Words around a point, kept on the field. */
  label(at: Point, text: string, ink: Color, paper?: Color): void {
    const { area } = this.projection;
    const width = textWidth(text);
    const x = clamp(Math.round(this.projection.column(at.x) - width / 2), area.x, area.x + area.width - width);
    const y = clamp(Math.floor(this.projection.row(at.y)), area.y, area.y + area.height - 1);
    this.cells.text(x, y, text, ink, paper);
  }

  /** Dots along a line through the points, `gap` apart. */
  path(points: readonly Point[], gap: number, size: number, ink: Color): void {
    let along = 0;
    // A bot's path may be of any length.
    let left = MAX_PATH_DOTS;
    for (let at = 1; at < points.length; at++) {
      const from = points[at - 1];
      const [dx, dy] = [points[at].x - from.x, points[at].y - from.y];
      const length = Math.sqrt(dx * dx + dy * dy);
      for (; along < length && left-- > 0; along += gap)
        this.dot({ x: from.x + (dx * along) / length, y: from.y + (dy * along) / length }, size, ink);
      along -= length;
    }
  }

  /** About the cells that a box takes. */
  areaOf(box: Box): Area {
    const { scale, column, row } = this.projection;
    const width = Math.max(1, Math.round(box.width * scale.width));
    const height = Math.max(1, Math.round(box.height * scale.height));
    return { x: Math.round(column(box.x) - width / 2), y: Math.round(row(box.y) - height / 2), width, height };
  }

  protected holds(x: number, y: number): boolean {
    const { area } = this.projection;
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  }
}
