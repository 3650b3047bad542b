// Art that any game can use.
import { memoised } from '../base/memo.ts';
import { type Art, disc, EVERYWHERE, glowing, rectangle, type Shape, stroke, union } from './art.ts';
import { type Color, mix, PALETTE } from './color.ts';

/** Something that slides up and down, such as a paddle. */
export const bar = memoised(
  (ink: Color, ascii: string): Art => ({
    ink,
    ascii,
    steps: [1, 8],
    margin: 0.5,
    shapes: ({ aspect, rows }) => {
      if (rows) return [{ ink, edge: EVERYWHERE }];
      const radius = Math.min(1, aspect);
      const edge = rectangle(0, 0, aspect, 1, radius);
      const core = rectangle(0, 0, aspect - 0.75 * radius, 1 - 0.75 * radius, 0.25 * radius);
      return [...glowing(ink, edge, 0.35, 0.5), { ink: PALETTE.bright, edge: core, alpha: 0.6, blur: 0.5 * radius }];
    },
  }),
);

export const ball = memoised(
  (ink: Color): Art => ({
    ink,
    ascii: 'O',
    steps: [1, 8],
    margin: 1.4,
    front: 4,
    shapes: ({ rows }) => {
      const edge = disc(0, 0, 1.1);
      if (rows) return [{ ink, edge: rows < 1.4 ? EVERYWHERE : edge }];
      return glowing(ink, edge, 0.3, 1.3);
    },
  }),
);

/** Something that stands still and is lit from the top left, such as a brick. */
export function tileShapes(ink: Color, aspect: number, rows: number | undefined): Shape[] {
  const [light, dark] = [mix(ink, PALETTE.bright, 0.45), mix(ink, PALETTE.backdrop, 0.35)];
  if (rows) {
    // Relief needs whole cells of its own, or it would cost the tile its outline.
    const shaded: Shape = { ink: dark, edge: (x) => aspect - 1 / rows - x };
    return [{ ink, edge: EVERYWHERE }, ...(aspect * rows >= 0.99 ? [shaded] : [])];
  }
  const edge = rectangle(0, 0, aspect, 1, 0.22);
  return [
    { ink: dark, edge },
    { ink: light, edge: rectangle(-0.04, -0.04, aspect - 0.04, 0.96, 0.2) },
    { ink, edge: rectangle(0.02, 0.02, aspect - 0.12, 0.88, 0.14) },
    { ink: PALETTE.bright, edge, alpha: (x, y) => Math.max(0, -0.22 * (y + 0.5 * x)) },
  ];
}

/** The corners of a digit across from the top left, and then the middle of its top and of its bottom. */
const GRID = [
  [-0.42, -0.8],
  [0.42, -0.8],
  [-0.42, 0],
  [0.42, 0],
  [-0.42, 0.8],
  [0.42, 0.8],
  [0, -0.8],
  [0, 0.8],
];
/** Lines through the points of the grid. */
const STROKES: Readonly<Record<string, string>> = {
  0: '01540',
  1: '067 45',
  2: '013245',
  3: '0154 23',
  4: '023 15',
  5: '102354',
  6: '104532',
  7: '015',
  8: '01540 23',
  9: '320154',
};
const DIGIT_PITCH = 1.55;

/** The width of `digits` over its height. */
export const digitsAspect = (text: string): number => (text.length * DIGIT_PITCH) / 2;

/** A number in round strokes, for pixels. Any other character is drawn as a plus. */
export const digits = memoised(
  (text: string, ink: Color): Art => ({
    ink,
    ascii: text,
    steps: [1, 2],
    shapes: () =>
      [...text].map((digit, place) => {
        const middle = (place + 0.5 - text.length / 2) * DIGIT_PITCH;
        const lines = STROKES[digit]
          ?.split(' ')
          .map((line) => [...line].map((at) => ({ x: middle + GRID[+at][0], y: GRID[+at][1] })));
        const plus = [rectangle(middle, 0, 0.5, 0.15), rectangle(middle, 0, 0.15, 0.5)];
        return { ink, edge: union(...(lines?.map((points) => stroke(points, 0.17)) ?? plus)) };
      }),
  }),
);
