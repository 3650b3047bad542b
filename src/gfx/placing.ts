// Where a box goes, so that it hides nothing that matters.
import { type Area, clamp, type Point, type Size } from '../engine/geometry.ts';

/** Where a box would best lie, and what it must leave in sight. */
export interface Spot extends Point {
  avoid?: readonly Area[];
}

/** A box that finds no room is wrapped to this, which is the least that a side panel has. */
const NARROW = 23;
/** A taller column of words would be hard to read. */
const NARROW_ROWS = 14;

/** With a margin, since a sprite may reach into the cells around its own. */
const touches = (box: Area, { x, y, width, height }: Area): boolean =>
  box.x <= x + width && x <= box.x + box.width && box.y <= y + height && y <= box.y + box.height;

/** The nearest place that hides least. The last row is left to the hints. */
function nearest(window: Size, { width, height }: Size, { x, y, avoid = [] }: Spot): Area & { hidden: number } {
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  const columns = [left, ...avoid.flatMap((area) => [area.x - width - 1, area.x + area.width + 1])];
  const rows = [top, ...avoid.flatMap((area) => [area.y - height - 1, area.y + area.height + 1])];
  const boxes = columns.flatMap((column) =>
    rows.map((row) => {
      const box = {
        x: clamp(column, 0, window.width - width),
        y: Math.max(0, Math.min(row, window.height - 1 - height)),
        width,
        height,
      };
      return { ...box, hidden: avoid.filter((area) => touches(box, area)).length };
    }),
  );
  const distance = (box: Area): number => Math.abs(box.x - left) + 2 * Math.abs(box.y - top);
  return boxes.sort((a, b) => a.hidden - b.hidden || distance(a) - distance(b))[0];
}

/** `layOut` fits a box's content to a width at most. */
export function placeBox<Box extends Size>(window: Size, spot: Spot, layOut: (width: number) => Box): Box & Area {
  const placed = (box: Box): Box & ReturnType<typeof nearest> => ({ ...box, ...nearest(window, box, spot) });
  const wide = placed(layOut(window.width));
  const narrow = wide.hidden > 0 ? placed(layOut(Math.min(window.width, NARROW))) : wide;
  return narrow.hidden < wide.hidden && narrow.height <= Math.min(NARROW_ROWS, window.height - 1) ? narrow : wide;
}

export const middleOf = ({ width, height }: Size): Point => ({ x: width / 2, y: height / 2 });
