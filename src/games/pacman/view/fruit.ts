import { memoised } from '../../../base/memo.ts';
import { type Art, disc, type Edge, rectangle, strokes, union, without } from '../../../gfx/art.ts';
import { type Color, color, PALETTE } from '../../../gfx/color.ts';
import { levelRules } from '../rules/levels.ts';

interface Fruit {
  name: string;
  ink: Color;
  ascii: string;
  body: Edge;
  /** A leaf, a stalk or the like, and its colour. */
  trim: readonly [Edge, Color];
}

const RED = color(197, 'red', true);
const LEAF = [strokes('0,-0.6 0.4,-0.82', 0.14), PALETTE.green] as const;

/** By their points. */
const FRUITS: Readonly<Record<number, Fruit>> = {
  100: {
    name: 'cherries',
    ink: RED,
    ascii: 'o^o',
    body: union(disc(-0.5, 0.4, 0.45), disc(0.45, 0.5, 0.45)),
    trim: [strokes('-0.4,0 0.35,-0.85 0.45,0.1', 0.08), PALETTE.green],
  },
  300: {
    name: 'berry',
    ink: RED,
    ascii: '`V,',
    body: strokes('-0.35,-0.2 0,0.5 0.35,-0.2', 0.42),
    trim: [strokes('-0.5,-0.6 0,-0.5 0,-0.85 0,-0.5 0.5,-0.6', 0.13), PALETTE.green],
  },
  500: { name: 'orange', ink: color(208, 'yellow', true), ascii: "(@'", body: disc(0, 0.15, 0.8), trim: LEAF },
  700: {
    name: 'apple',
    ink: RED,
    ascii: "(@'",
    body: union(disc(-0.25, 0.15, 0.68), disc(0.25, 0.15, 0.68)),
    trim: LEAF,
  },
  1000: {
    name: 'melon',
    ink: PALETTE.green,
    ascii: '(#)',
    body: disc(0, 0.1, 0.85),
    trim: [strokes('-0.35,-0.5 -0.45,0.1 -0.35,0.7|0.35,-0.5 0.45,0.1 0.35,0.7', 0.06), color(28, 'green')],
  },
  2000: {
    name: 'ship',
    ink: PALETTE.accent,
    ascii: '\\Y/',
    body: strokes('-0.7,-0.5 0,0.2 0,0.75 0,0.2 0.7,-0.5', 0.2),
    trim: [disc(0, -0.3, 0.3), RED],
  },
  3000: {
    name: 'bell',
    ink: PALETTE.accent,
    ascii: '_A_',
    body: union(rectangle(0, -0.1, 0.55, 0.75, 0.5), rectangle(0, 0.5, 0.85, 0.16, 0.1)),
    trim: [disc(0, 0.78, 0.2), PALETTE.bright],
  },
  5000: {
    name: 'key',
    ink: PALETTE.cyan,
    ascii: 'o-m',
    body: without(disc(-0.5, 0, 0.48), disc(-0.5, 0, 0.2)),
    trim: [strokes('-0.05,0 0.45,0 0.45,0.35 0.45,0 0.82,0 0.82,0.35', 0.12), PALETTE.bright],
  },
};

export function fruitOf(level: number): Fruit {
  return FRUITS[levelRules(level).fruit];
}

export const fruitArt = memoised((level: number): Art => {
  const { ink, ascii, body, trim } = fruitOf(level);
  return {
    ink,
    ascii: [[ascii]],
    steps: [2, 2],
    shapes: () => [
      { ink, edge: body },
      { ink: trim[1], edge: trim[0] },
    ],
  };
});
