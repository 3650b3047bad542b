// Every kind of brick differs in shape or in its characters, and not by colour alone.
import { memoised } from '../../../base/memo.ts';
import {
  type Art,
  disc,
  EVERYWHERE,
  glowing,
  rectangle,
  type Shape,
  strokes,
  union,
  without,
} from '../../../gfx/art.ts';
import { type Color, color, mix, PALETTE } from '../../../gfx/color.ts';
import { tileShapes } from '../../../gfx/stock-art.ts';
import type { Power } from '../state.ts';

/** A rainbow from top to bottom. */
export const ROW_COLORS = (
  [
    [197, 'red'],
    [202, 'red'],
    [214, 'yellow'],
    [226, 'yellow'],
    [118, 'green'],
    [48, 'green'],
    [51, 'cyan'],
    [39, 'cyan'],
    [69, 'blue'],
    [135, 'magenta'],
    [207, 'magenta'],
  ] as const
).map(([xterm, basic]) => color(xterm, basic, true));
export const STEEL_INK = color(247, 'white');
export const FIRE = color(208, 'red', true);
const EMBER = color(88, 'red');

export const POWER_LOOKS: Readonly<Record<Power, { letter: string; announcement: string; ink: Color }>> = {
  wide: { letter: 'W', announcement: 'WIDE!', ink: PALETTE.cyan },
  balls: { letter: '3', announcement: 'THREE BALLS!', ink: PALETTE.accent },
  pierce: { letter: 'P', announcement: 'PIERCE!', ink: PALETTE.pink },
  laser: { letter: 'L', announcement: 'LASER!', ink: PALETTE.red },
  life: { letter: '+', announcement: 'EXTRA LIFE!', ink: PALETTE.green },
};

export const brick = memoised(
  (ink: Color): Art => ({
    ink,
    ascii: '#',
    steps: [1, 2],
    shapes: ({ aspect, rows }) => tileShapes(ink, aspect, rows),
  }),
);

/** A brick in the campaign. Cells are too coarse for a pattern, so there it is written with characters. */
export interface BrickArt {
  art: Art;
  /** Fills it, in blocks. */
  texture?: string;
  /** On its first row. */
  face: string;
  ink: Color;
  paper: Color;
}

function tile(
  look: Omit<BrickArt, 'art'>,
  ascii: Pick<Art, 'ascii' | 'ink'>,
  pattern: (aspect: number) => Shape[],
): BrickArt {
  const shapes: Art['shapes'] = ({ aspect, rows }) =>
    rows ? [{ ink: look.paper, edge: EVERYWHERE }] : pattern(aspect);
  return { ...look, art: { ...ascii, steps: [1, 2], shapes } };
}

const CRACKS = ['-0.2,-0.95 0.1,-0.5 -0.15,-0.15 0.25,0.2 0.6,0.25', '-0.15,-0.15 -0.45,0.3 -0.1,0.6 -0.25,0.95'];

/** In pixels it has a stud for each hit that is left. In cells it says how many, and crumbles before the last. */
export const toughBrick = memoised((ink: Color, hits: number, taken: number): BrickArt => {
  const look =
    hits > 1
      ? { face: `${hits}`, ink: PALETTE.bright, paper: mix(ink, PALETTE.backdrop, 0.5) }
      : { face: '', texture: '▚', ink, paper: ink };
  return tile(look, { ascii: hits > 1 ? `${hits}` : '%', ink }, (aspect) => {
    const rim = without(rectangle(0, 0, aspect, 1, 0.22), rectangle(0, 0, aspect - 0.13, 0.87, 0.12));
    const studs = Array.from({ length: hits }, (_, stud) => disc(0, 0.5 * (stud - (hits - 1) / 2), 0.17));
    return [
      ...tileShapes(mix(ink, PALETTE.backdrop, 0.3), aspect, undefined),
      ...(hits > 1 ? [{ ink: PALETTE.bright, edge: rim }] : []),
      ...CRACKS.slice(0, taken).map((crack) => ({ ink: PALETTE.backdrop, edge: strokes(crack, 0.075) })),
      ...(hits > 1 ? [{ ink: PALETTE.bright, edge: union(...studs) }] : []),
    ];
  });
});

const STEEL_LOOK = { face: '', texture: '╬', ink: PALETTE.bright, paper: color(242, 'white') };

export const STEEL_BRICK = tile(STEEL_LOOK, { ascii: 'X', ink: STEEL_INK }, (aspect) => {
  const across = aspect - 0.25;
  return [
    ...tileShapes(STEEL_INK, aspect, undefined),
    { ink: PALETTE.faint, edge: strokes(`${-across},-0.7 ${across},0.7|${across},-0.7 ${-across},0.7`, 0.08) },
  ];
});

export const EXPLOSIVE_BRICK = tile(
  { face: '**', ink: PALETTE.accent, paper: EMBER },
  { ascii: '*', ink: FIRE },
  (aspect) => [
    ...tileShapes(EMBER, aspect, undefined),
    { ink: FIRE, edge: disc(0, 0, 0.25), alpha: 0.9, blur: 0.55 },
    { ink: PALETTE.accent, edge: strokes('0,-0.62 0,0.62|-0.42,-0.32 0.42,0.32|0.42,-0.32 -0.42,0.32', 0.09) },
    { ink: PALETTE.bright, edge: disc(0, 0, 0.17) },
  ],
);

const SIGNS: Readonly<Record<Power, string>> = {
  wide: '-0.6,-0.5 -0.32,0.5 0,-0.2 0.32,0.5 0.6,-0.5',
  balls: '-0.3,-0.52 0.3,-0.52 -0.05,-0.08 0.33,0.12 0.3,0.42 0,0.55 -0.33,0.45',
  pierce: '-0.28,0.55 -0.28,-0.52 0.2,-0.52 0.37,-0.22 0.2,0.08 -0.28,0.08',
  laser: '-0.25,-0.52 -0.25,0.5 0.35,0.5',
  life: '0,-0.48 0,0.48|-0.48,0 0.48,0',
};

/** A power-up, for pixels. */
export const capsule = memoised((power: Power): Art => {
  const { ink, letter } = POWER_LOOKS[power];
  return {
    ink,
    ascii: letter,
    steps: [1, 2],
    margin: 0.6,
    front: 2,
    shapes: ({ aspect }) => {
      const edge = rectangle(0, 0, aspect, 1, 1);
      return [
        ...glowing(ink, edge, 0.45, 0.6),
        { ink: PALETTE.bright, edge, alpha: (_, y) => Math.max(0, -0.5 * y) },
        { ink: PALETTE.backdrop, edge: strokes(SIGNS[power], 0.14) },
      ];
    },
  };
});

/** A bolt of the laser, for pixels. */
export const BOLT: Art = {
  ink: PALETTE.red,
  ascii: '-',
  steps: [1, 8],
  margin: 2,
  front: 1,
  shapes: ({ aspect }) => [
    { ink: PALETTE.red, edge: rectangle(0, 0, aspect, 1, 1), blur: 2 },
    { ink: PALETTE.bright, edge: rectangle(0, 0, aspect - 1, 0.4, 0.4) },
  ],
};
