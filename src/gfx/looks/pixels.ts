import { memoised } from '../../base/memo.ts';
import { type Box, clamp, type Point } from '../../engine/geometry.ts';
import { type Art, disc, type Edge, glowing, type Shape, strokes, union } from '../art.ts';
import { Canvas, type Joint, type LineStyle, type Projection, SIDE } from '../canvas.ts';
import type { Cells } from '../cells.ts';
import { type Color, PALETTE } from '../color.ts';
import { pictureOf, within } from '../picture.ts';
import { digits, digitsAspect } from '../stock-art.ts';
import type { Size } from '../view.ts';

const LAYER = { lines: 0, dots: 1, numbers: 2, sprites: 3 } as const;

const artOf = (shapes: () => Shape[]): Art => ({ shapes, ink: 0, ascii: '', steps: [1, 2] });

const dotArt = memoised((ink: Color) => artOf(() => [{ ink, edge: disc(0, 0, 1) }]));

/** From its head at (x, y) it fades to nothing at the opposite point. */
const streakArt = memoised((x: number, y: number, radius: number, ink: Color) => {
  const along: Edge = (u, v) => clamp(((u * x + v * y) / (x * x + y * y) + 1) / 2, 0, 1);
  const line = strokes(`${x},${y} ${-x},${-y}`, 0);
  const edge: Edge = (u, v) => line(u, v) - radius * (0.3 + 0.7 * along(u, v));
  return artOf(() => [{ ink, edge, alpha: (u, v) => 0.7 * along(u, v) * along(u, v) }]);
});

const jointArt = memoised((sides: number, ink: Color, dashed: boolean) => {
  const dx = Number(Boolean(sides & SIDE.right)) - Number(Boolean(sides & SIDE.left));
  const dy = Number(Boolean(sides & SIDE.down)) - Number(Boolean(sides & SIDE.up));
  const straight = ['0,-2', '-2,0', '0,2', '2,0']
    .filter((_, side) => sides & (1 << side))
    .map((end) => strokes(`0,0 ${end}`, 0));
  const bend = disc(dx, dy, 1);
  const line: Edge = dx && dy ? (x, y) => Math.abs(bend(x, y)) : union(...straight);
  const edge: Edge = (x, y) => line(x, y) - (dashed ? 0.2 : 0.15);
  return artOf(() => [
    ...glowing(ink, edge, 0.45, 0.8),
    { ink: PALETTE.bright, edge: (x, y) => line(x, y) - 0.04, alpha: 0.3 },
  ]);
});

/** Places pictures, which the terminal shows over the grid. */
export class PixelCanvas extends Canvas {
  constructor(
    cells: Cells,
    projection: Projection,
    private readonly cellSize: Size,
  ) {
    super(cells, projection);
  }

  /** Pixels to a unit. It is the same both ways, so that what is round stays round. */
  private get unit(): number {
    return this.projection.scale.height * this.cellSize.height;
  }

  sprite(box: Box, art: Art): void {
    this.place(box, art, box.width * this.unit, box.height * this.unit, LAYER.sprites + (art.front ?? 0));
  }

  dot(at: Point, size: number, ink: Color): void {
    const pixels = Math.max(2, size * this.unit);
    this.place(at, dotArt(ink), pixels, pixels, LAYER.dots);
  }

  streak(head: Point, tail: Point, size: number, ink: Color): void {
    const [from, to] = [this.pixelOf(head), this.pixelOf(tail)];
    // In coarse steps, since each new shape is a picture to send.
    const [dx, dy] = [from.x - to.x, from.y - to.y].map((length) => 4 * Math.round(length / 4));
    const thickness = 2 * Math.round((size * this.unit) / 2);
    if (Math.abs(dx) + Math.abs(dy) <= thickness) return;
    const [width, height] = [Math.abs(dx) + thickness, Math.abs(dy) + thickness];
    const art = streakArt(dx / height, dy / height, thickness / height, ink);
    this.placeAt({ x: from.x - dx / 2, y: from.y - dy / 2 }, art, width, height, LAYER.dots);
  }

  lines(joints: readonly Joint[], { pitch, ink, dashed = false }: LineStyle): void {
    const size = pitch * this.unit;
    for (const joint of joints)
      this.place(joint, jointArt(joint.sides, ink, dashed), size, size, LAYER.lines + Number(dashed));
  }

  number(at: Point, text: string, height: number, ink: Color): void {
    const pixels = clamp(height * this.unit, 9, 256);
    this.place(
      at,
      digits(text, ink),
      pixels * digitsAspect(text),
      pixels,
      text.startsWith('+') ? LAYER.numbers : LAYER.lines,
    );
  }

  private pixelOf({ x, y }: Point): Point {
    return { x: this.projection.column(x) * this.cellSize.width, y: this.projection.row(y) * this.cellSize.height };
  }

  private place(at: Point, art: Art, width: number, height: number, layer: number): void {
    this.placeAt(this.pixelOf(at), art, Math.max(1, Math.round(width)), Math.max(1, Math.round(height)), layer);
  }

  private placeAt(centre: Point, art: Art, width: number, height: number, layer: number): void {
    const { area } = this.projection;
    const { width: across, height: down } = this.cellSize;
    const picture = pictureOf(art, width, height);
    const [x, y] = [centre.x - picture.width / 2, centre.y - picture.height / 2].map((at) => Math.round(at + 0.01));
    const field = { x: area.x * across, y: area.y * down, width: area.width * across, height: area.height * down };
    const placed = within({ picture, x, y, layer }, field);
    if (placed) this.cells.place(placed);
  }
}
