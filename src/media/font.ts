// Letters as outlines, which can be filled at any size.
import { clamp, type Size } from '../engine/geometry.ts';

/** By character, an SVG path of M, L and Q in whole numbers, in a cell of GLYPH_BOX. */
export type Font = (character: string) => string | undefined;

export const GLYPH_BOX = { width: 100, height: 200 };
/** In each pixel, across and down. */
const SAMPLES = 4;
const CURVE_STEPS = 5;

type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

function segmentsOf(path: string): Segment[] {
  const segments: Segment[] = [];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  const lineTo = (toX: number, toY: number): void => {
    segments.push([x, y, toX, toY]);
    [x, y] = [toX, toY];
  };
  for (const [, command, numbers] of path.matchAll(/([MLQ])([^MLQ]*)/g)) {
    const [a, b, c, d] = numbers.split(' ').map(Number);
    if (command === 'M') {
      lineTo(startX, startY);
      [x, y, startX, startY] = [a, b, a, b];
    } else if (command === 'L') lineTo(a, b);
    else {
      const [fromX, fromY] = [x, y];
      for (let step = 1; step <= CURVE_STEPS; step++) {
        const [t, u] = [step / CURVE_STEPS, 1 - step / CURVE_STEPS];
        lineTo(u * u * fromX + 2 * t * u * a + t * t * c, u * u * fromY + 2 * t * u * b + t * t * d);
      }
    }
  }
  lineTo(startX, startY);
  return segments;
}

/** How much of each pixel of a cell an outline covers, from 0 to 1, by the non-zero rule. */
export function coverageOf(path: string, { width, height }: Size): Float32Array {
  const segments = segmentsOf(path);
  const coverage = new Float32Array(width * height);
  const columnOf = (x: number): number =>
    clamp(Math.round((x * width * SAMPLES) / GLYPH_BOX.width), 0, width * SAMPLES);
  for (let row = 0; row < height * SAMPLES; row++) {
    const y = ((row + 0.5) * GLYPH_BOX.height) / (height * SAMPLES);
    const crossings = segments
      .filter(([, y0, , y1]) => y0 <= y !== y1 <= y)
      .map(([x0, y0, x1, y1]) => ({ x: x0 + ((y - y0) * (x1 - x0)) / (y1 - y0), way: Math.sign(y1 - y0) }))
      .sort((a, b) => a.x - b.x);
    let winding = 0;
    for (let at = 0; at + 1 < crossings.length; at++) {
      winding += crossings[at].way;
      for (let column = columnOf(crossings[at].x); winding !== 0 && column < columnOf(crossings[at + 1].x); column++)
        coverage[Math.floor(row / SAMPLES) * width + Math.floor(column / SAMPLES)] += 1 / (SAMPLES * SAMPLES);
    }
  }
  return coverage;
}
