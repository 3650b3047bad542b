/** One colour for every kind of terminal: its xterm-256 index, its stand-in among the basic 8, and boldness. */
export type Color = number;

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'] as const;
export type BasicColor = (typeof BASIC)[number];

/** `bold` applies only where 256 colours are not to be had. */
export function color(xterm: number, basic: BasicColor, bold = false): Color {
  return xterm | (BASIC.indexOf(basic) << 8) | (bold ? 1 << 11 : 0);
}

export const xtermIndex = (value: Color): number => value & 255;
export const basicIndex = (value: Color): number => (value >> 8) & 7;
export const isBold = (value: Color): boolean => (value & (1 << 11)) !== 0;

/** Only indices from 16 up, which no terminal theme changes. */
export const PALETTE = {
  backdrop: color(16, 'black'),
  panel: color(234, 'black'),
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

/** What a terminal can show. */
export interface Look {
  ascii: boolean;
  colors: 256 | 8 | 0;
}
