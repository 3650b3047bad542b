// The icons of what can be won, and how any icon is drawn.

import { lazy } from '../base/lazy.ts';
import { memoised, memoPer } from '../base/memo.ts';
import type { Point, Size } from '../engine/geometry.ts';
import { type Art, type Icon, iconOf } from './art.ts';
import { project } from './canvas.ts';
import type { Cells } from './cells.ts';
import { type Color, color, mix, PALETTE } from './color.ts';
import { canvasOn } from './looks/index.ts';
import { MEDAL_INKS, type MedalName } from './medals.ts';

const metal = (ink: Color): Record<string, Color> => ({
  '#': ink,
  d: mix(ink, PALETTE.backdrop, 0.4),
  W: PALETTE.bright,
});

export const medalIcon = memoised((name: MedalName) =>
  iconOf(
    'rrr....rrr .rrr..rrr. ..rrrrrr.. ...####... ..######.. .##W####d. .#W#####d. .#######d. ..#####d.. ...dddd...',
    { '#': MEDAL_INKS[name], r: color(27, 'blue'), ...metal(MEDAL_INKS[name]) },
    [['\\\\ //', ' .-. ', `( ${name[0].toUpperCase()} )`, " '-' "]],
  ),
);

export const CUP = lazy(() =>
  iconOf(
    '..########.. ###W#####d## #.#W#####d.# #.#W#####d.# .########d#. ...#####d... .....#d..... .....#d..... ...######... ..dddddddd..',
    metal(PALETTE.accent),
    [[' _____ ', '(|   |)', ' \\   / ', '  ) (  ', ' /___\\ ']],
  ),
);

export const FLAME = lazy(() =>
  iconOf(
    '....#..... ....##.... ...###..#. .#.####.#. .###o####. ####oo#### ###oooo### ##ooWWoo## .#ooWWoo#. ..#oWWo#..',
    { '#': color(202, 'red', true), o: PALETTE.accent, W: PALETTE.bright },
    [['  )  ', ' ) \\ ', '/ ) (', '\\(_)/']],
  ),
);

const fadedArts = memoPer<Art, 'faded', Art>(1);

/** In greys, for what is not won yet. */
export function faded({ art, ...size }: Icon): Icon {
  const grey = (ink: Color): Color => color(234 + Math.round(((ink >> 8) & 255) / 50), 'blue');
  const shapes: Art['shapes'] = (detail) => art.shapes(detail).map((shape) => ({ ...shape, ink: grey(shape.ink) }));
  return { ...size, art: fadedArts(art).get('faded', () => ({ ...art, ink: color(240, 'blue'), shapes })) };
}

/** In cells. */
export const sizeOf = ({ width, height }: Size, scale: number): Size => ({
  width: width * scale,
  height: Math.ceil((height * scale) / 2),
});

/** From its top left cell. */
export function drawIcon(cells: Cells, icon: Icon, { x, y }: Point, scale: number): void {
  const { width, height, art } = icon;
  const canvas = canvasOn(cells, project(icon, { x, y, ...sizeOf(icon, scale) }));
  canvas.sprite({ x: width / 2, y: height / 2, width, height }, art);
}
