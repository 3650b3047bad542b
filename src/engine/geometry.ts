export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle by its top left corner. */
export type Area = Point & Size;

/** A box by its centre and full size. */
export type Box = Point & Size;

export interface Contact {
  /** The part of the move, 0 to 1, made before touching. */
  time: number;
  /** The axis across the face that was hit. */
  axis: 'x' | 'y';
}

export function squareAt({ x, y }: Point, size: number): Box {
  return { x, y, width: size, height: size };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Where a free coordinate ends up when it is mirrored back at `low` and `high`, any number of times. */
export function reflect(value: number, low: number, high: number): number {
  const span = high - low;
  const laps = Math.floor((value - low) / span);
  const rest = value - low - laps * span;
  return laps % 2 === 0 ? low + rest : high - rest;
}

/** When a point that starts `gap` short of a slab's middle enters the slab. Its exit is `-entry(-gap)`. */
function entry(gap: number, reach: number, move: number): number {
  if (move === 0) return Math.abs(gap) < reach ? -Infinity : Infinity;
  return (move > 0 ? gap - reach : gap + reach) / move;
}

/** The first touch of a square moving by (dx, dy) with a box, at any speed. An overlap touches at time 0. */
export function sweep(square: Point, size: number, dx: number, dy: number, box: Box): Contact | undefined {
  const gapX = box.x - square.x;
  const reachX = (box.width + size) / 2;
  const enterX = entry(gapX, reachX, dx);
  if (enterX > 1) return undefined;
  const gapY = box.y - square.y;
  const reachY = (box.height + size) / 2;
  const enterY = entry(gapY, reachY, dy);
  const enter = Math.max(enterX, enterY);
  const exit = Math.min(-entry(-gapX, reachX, dx), -entry(-gapY, reachY, dy));
  if (enter > 1 || enter >= exit || exit <= 0) return undefined;
  return { time: Math.max(0, enter), axis: enterX >= enterY ? 'x' : 'y' };
}

/** The corners of a flight from a point as far as `toX`, which bounces at the heights `low` and `high`. */
export function flight(from: Point, slope: number, toX: number, low: number, high: number): Point[] {
  const points = [{ x: from.x, y: from.y }];
  const heading = Math.sign(toX - from.x);
  for (let rise = slope * heading; ; rise = -rise) {
    const { x, y } = points[points.length - 1];
    const wall = rise < 0 ? low : high;
    const run = (wall - y) / rise;
    if (!(run < Math.abs(toX - x))) return [...points, { x: toX, y: y + rise * Math.abs(toX - x) }];
    points.push({ x: x + heading * run, y: wall });
  }
}
