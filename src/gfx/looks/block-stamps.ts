// Turns art into block characters. Each cell is sampled 8 by 8, and gets the block and the two colours that fit best.

import { lazy } from '../../base/lazy.ts';
import { memoPer } from '../../base/memo.ts';
import type { Art, Shape } from '../art.ts';
import { type Color, PALETTE } from '../color.ts';
import { FULL, SQUARE } from '../glyphs.ts';

/** In place of a colour: what is behind shows. */
export const CLEAR = -1;

export interface StampCell {
  x: number;
  y: number;
  glyph: number;
  ink: Color;
  paper: Color;
}

/** 64 samples, as the upper and the lower half's bits. */
type Mask = [upper: number, lower: number];

/** By the quarters that they fill: top left 1, top right 2, bottom left 4, bottom right 8. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** Of two that fit equally well, the earlier is taken. All of these are in every terminal's font. */
const BLOCKS = lazy((): [glyph: number, mask: Mask][] => {
  const half = (quarters: number): number => (quarters & 1 ? 0x0f0f0f0f : 0) | (quarters & 2 ? 0xf0f0f0f0 : 0);
  const lowest = (rows: number): number => (rows <= 0 ? 0 : -1 << (8 * Math.max(0, 4 - rows)));
  return [
    ...[15, 12, 3, 5, 10, 1, 2, 4, 8, 7, 11, 13, 14, 6, 9].map((quarters): [number, Mask] => [
      QUADRANTS.charCodeAt(quarters),
      [half(quarters), half(quarters >> 2)],
    ]),
    ...[1, 2, 3, 5, 6, 7].map((rows): [number, Mask] => [0x2580 + rows, [lowest(rows - 4), lowest(rows)]]),
  ];
});
/** A ball half a row tall cannot float in the middle of a cell as a block. */
const FLOATING = { glyph: SQUARE, mask: [0xffff0000 | 0, 0xffff] as Mask };

function bitsIn(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

interface Patch {
  ink: Color;
  weight: number;
  mask: Mask;
}

/** The worth of showing the samples in `mask` in one patch's colour. The wrong colour is better than a hole. */
function worth(patches: readonly Patch[], shown: Patch, upper: number, lower: number): number {
  let sum = 0;
  for (const { ink, weight, mask } of patches) {
    const share = ink === shown.ink ? weight : ink !== CLEAR && shown.ink !== CLEAR ? 0.6 : 0;
    if (share) sum += share * (bitsIn(mask[0] & upper) + bitsIn(mask[1] & lower));
  }
  return sum;
}

function bestBlock(patches: readonly Patch[]): Omit<StampCell, 'x' | 'y'> {
  const [first] = patches;
  let best = { glyph: FULL, ink: first.ink, paper: first.ink };
  if (patches.length === 1) return best;
  if (patches.length === 2 && `${first.mask}` === `${FLOATING.mask}`)
    return { ...best, glyph: FLOATING.glyph, paper: patches[1].ink };
  let most = -1;
  for (const front of patches) {
    for (const [glyph, [upper, lower]] of BLOCKS()) {
      for (const back of patches) {
        if ((front === back) !== (glyph === FULL)) continue;
        const value = worth(patches, front, upper, lower) + worth(patches, back, ~upper, ~lower);
        if (value > most) [most, best] = [value, { glyph, ink: front.ink, paper: back.ink }];
      }
    }
  }
  return best;
}

function makeStamp(art: Art, steps: readonly number[], plain: boolean): StampCell[] {
  const [width, height, left, top] = steps.map((value, at) => value / art.steps[at & 1]);
  const aspect = width / 2 / height;
  const shapes = art.shapes({ aspect, rows: height }).filter(({ alpha }) => alpha === undefined);
  // Without colour all is bright, and the finest features are holes.
  const inkOf = ({ ink, weight = 1 }: Shape): Color => (plain ? (weight > 2 ? CLEAR : PALETTE.bright) : ink);
  const stamp: StampCell[] = [];
  for (let y = 0; y < top + height; y++) {
    for (let x = 0; x < left + width; x++) {
      const patches: Patch[] = [];
      for (let at = 0; at < 64; at++) {
        const u = (2 * (x + ((at & 7) + 0.5) / 8 - left)) / width - 1;
        const v = (2 * (y + ((at >> 3) + 0.5) / 8 - top)) / height - 1;
        const shape = u * u < 1 && v * v < 1 ? shapes.findLast(({ edge }) => edge(u * aspect, v) < 0) : undefined;
        const ink = shape ? inkOf(shape) : CLEAR;
        let patch = patches.find((known) => known.ink === ink);
        if (!patch) {
          patch = { ink, weight: shape?.weight ?? 1, mask: [0, 0] };
          // A sprite's colour goes first, to become the foreground: fonts leave hairlines around their blocks.
          if (ink === CLEAR) patches.push(patch);
          else patches.unshift(patch);
        }
        patch.mask[at >> 5] |= 1 << (at & 31);
      }
      const block = bestBlock(patches);
      if (block.ink !== CLEAR || block.paper !== CLEAR) stamp.push({ x, y, ...block });
    }
  }
  return stamp;
}

const stamps = memoPer<Art, number, StampCell[]>(128);

/** The cells of a sprite whose size, and whose place in its first cell, are given in the art's steps. */
export function stampOf(
  art: Art,
  width: number,
  height: number,
  left: number,
  top: number,
  plain: boolean,
): StampCell[] {
  const key = (((width * 2048 + height) * 2 + left) * 8 + top) * 2 + Number(plain);
  return stamps(art).get(key, () => makeStamp(art, [width, height, left, top], plain));
}
