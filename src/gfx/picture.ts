// Art as pixels, for terminals that can show them.

import { lazy } from '../base/lazy.ts';
import { memoPer } from '../base/memo.ts';
import { type Area, clamp, type Size } from '../engine/geometry.ts';
import type { Art, Shape } from './art.ts';

/** Its pixels are worked out only for a terminal that has not got them yet. */
export interface Picture extends Size {
  /** Red, green, blue and alpha, row by row, for all its rows or for some. */
  paint(top?: number, rows?: number): Uint8Array;
}

/** A picture on the grid, in pixels from the top left corner. */
export interface Placement {
  picture: Picture;
  x: number;
  y: number;
  /** A higher one lies on top. All lie on top of the text. */
  layer: number;
  /** The part of the picture that shows, if not all. */
  crop?: Area;
}

/** `pixel` is the side of one, in the units of the shapes. */
function paint(shapes: readonly Shape[], size: Size, pixel: number, top: number, rows: number): Uint8Array {
  const { width: across, height: down } = size;
  const data = new Uint8Array(4 * across * rows);
  for (let at = 0; at < across * rows; at++) {
    const x = ((at % across) + 0.5 - across / 2) * pixel;
    const y = (top + Math.floor(at / across) + 0.5 - down / 2) * pixel;
    let [red, green, blue, cover] = [0, 0, 0, 0];
    for (const { edge, ink, alpha = 1, blur } of shapes) {
      const inside = clamp(blur ? 1 - edge(x, y) / blur : 0.5 - edge(x, y) / pixel, 0, 1);
      if (inside === 0) continue;
      const share = (blur ? inside * inside : inside) * (typeof alpha === 'number' ? alpha : alpha(x, y));
      red += (((ink >> 16) & 255) - red) * share;
      green += (((ink >> 8) & 255) - green) * share;
      blue += ((ink & 255) - blue) * share;
      cover += (1 - cover) * share;
    }
    if (cover > 0) data.set([red / cover + 0.5, green / cover + 0.5, blue / cover + 0.5, 255 * cover + 0.5], 4 * at);
  }
  return data;
}

const pictures = memoPer<Art, number, Picture>(32);

/** The picture is larger than `width` and `height` by the art's margin. */
export function pictureOf(art: Art, width: number, height: number): Picture {
  return pictures(art).get(width * 65_536 + height, () => {
    const margin = Math.ceil(((art.margin ?? 0) * height) / 2);
    const size = { width: width + 2 * margin, height: height + 2 * margin };
    const shapes = lazy(() => art.shapes({ aspect: width / height }));
    return { ...size, paint: (top = 0, rows = size.height) => paint(shapes(), size, 2 / height, top, rows) };
  });
}

/** The part of a placement that lies in an area, if any does. */
export function within(placed: Placement, area: Area): Placement | undefined {
  const { picture, layer, crop = { x: 0, y: 0, width: picture.width, height: picture.height } } = placed;
  const [x, y] = [Math.max(placed.x, area.x), Math.max(placed.y, area.y)];
  const width = Math.min(placed.x + crop.width, area.x + area.width) - x;
  const height = Math.min(placed.y + crop.height, area.y + area.height) - y;
  if (width <= 0 || height <= 0) return undefined;
  if (width === crop.width && height === crop.height) return placed;
  return { picture, layer, x, y, crop: { x: crop.x + x - placed.x, y: crop.y + y - placed.y, width, height } };
}

const FAR = 1 << 20;

/** The same placements with a hole cut out of them. If none is touched, it is the same list. */
export function around(placements: Placement[], hole: Area): Placement[] {
  if (!placements.some((placed) => within(placed, hole))) return placements;
  const { x, y, width, height } = hole;
  const sides = [
    { x: 0, y: 0, width: FAR, height: y },
    { x: 0, y: y + height, width: FAR, height: FAR },
    { x: 0, y, width: x, height },
    { x: x + width, y, width: FAR, height },
  ];
  return placements.flatMap((placed) =>
    within(placed, hole) ? sides.flatMap((side) => within(placed, side) ?? []) : placed,
  );
}
