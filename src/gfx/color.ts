import { Memo } from '../base/memo.ts';
import { clamp } from '../engine/geometry.ts';
/** One colour for every kind of terminal: 24 bits of RGB, its stand-in among the basic 8, and boldness. */
export type Color = number;

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;
export type BasicColor = (typeof BASIC)[number];

/** `bold` applies only where 256 colours are not to be had. */
export function rgb(hex: number, basic: BasicColor, bold = false): Color {
  return hex | (BASIC.indexOf(basic) << 24) | (bold ? 1 << 27 : 0);
}

/** A colour of xterm's palette, from 16 up. */
export function color(xterm: number, basic: BasicColor, bold = false): Color {
  return rgb(xtermRgb(xterm), basic, bold);
}

export const rgbOf = (value: Color): number => value & 0xffffff;
export const basicIndex = (value: Color): number => (value >> 24) & 7;
export const isBold = (value: Color): boolean => (value & (1 << 27)) !== 0;
export const dimmed = (value: Color): Color => value & ~(1 << 27);

/** From `one` toward `other`. Among the basic 8 it stays `one`, and is no longer bold if it is much darker. */
export function mix(one: Color, other: Color, share: number): Color {
  let mixed = one & ~0xffffff;
  for (let shift = 0; shift < 24; shift += 8) {
    const from = (one >> shift) & 255;
    mixed |= Math.round(from + (((other >> shift) & 255) - from) * share) << shift;
  }
  // A colour of the palette is shorter to send.
  mixed = (mixed & ~0xffffff) | xtermRgb(xtermIndex(mixed));
  return share >= 0.5 && !isBold(other) ? dimmed(mixed) : mixed;
}

const cubeLevel = (step: number): number => step && 55 + 40 * step;
const cubeStep = (level: number): number => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40)));

export function xtermRgb(index: number): number {
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const at = index - 16;
  return (cubeLevel(Math.floor(at / 36)) << 16) | (cubeLevel(Math.floor(at / 6) % 6) << 8) | cubeLevel(at % 6);
}

function distance(one: number, other: number): number {
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8) sum += Math.abs(((one >> shift) & 255) - ((other >> shift) & 255));
  return sum;
}

const nearest = new Memo<Color, number>(4096);

/** Remembered, since every cell that is painted asks. */
export function xtermIndex(value: Color): number {
  return nearest.get(value, () => nearestIndex(value));
}

/** In xterm's colour cube, or among its greys. */
function nearestIndex(value: Color): number {
  const red = (value >> 16) & 255;
  const green = (value >> 8) & 255;
  const blue = value & 255;
  const inCube = 16 + 36 * cubeStep(red) + 6 * cubeStep(green) + cubeStep(blue);
  const grey = 232 + clamp(Math.round(((red + green + blue) / 3 - 8) / 10), 0, 23);
  return distance(value, xtermRgb(grey)) < distance(value, xtermRgb(inCube)) ? grey : inCube;
}

/** Only indices from 16 up, which no terminal theme changes. */
export const PALETTE = {
  backdrop: color(16, 'black'),
  panel: color(233, 'black'),
  faint: color(238, 'blue'),
  dim: color(245, 'white'),
  text: color(252, 'white'),
  bright: color(231, 'white', true),
  accent: color(220, 'yellow', true),
  cyan: color(51, 'cyan', true),
  pink: color(205, 'magenta', true),
  green: color(84, 'green', true),
  red: color(203, 'red', true),
} as const;

export const SEAT_COLORS: readonly Color[] = [PALETTE.cyan, PALETTE.pink];

export const TRUE_COLOR = 16_777_216;

/** What a terminal can show. */
export interface Look {
  ascii: boolean;
  /** The kind of terminal, if that is why it is ASCII. */
  limitedBy?: string;
  colors: typeof TRUE_COLOR | 256 | 8 | 0;
  /** In pixels. It is set only while the look is `pixels`. */
  cellSize?: { width: number; height: number };
}
