// A menu's rows, and the lines of its list that they become.

import { PALETTE } from '../../gfx/color.ts';
import { padding, shortened, textWidth } from '../../gfx/text.ts';
import type { Span } from '../widgets/text-box.ts';
import type { Shown } from './preview.ts';

export interface Row {
  /** Stands over it, and starts a group. An empty one is only a gap. */
  heading?: string;
  /** In a list that changes by itself, the cursor stays on the row with this. */
  id?: unknown;
  label: string;
  value?: string;
  about: string;
  /** Under `about`, where there is room. */
  details?(width: number): Span[][];
  /** Plays beside the list. */
  shows?: Shown;
  /** What Enter does, in a word. */
  does?: string;
  choose?(): void;
  /** Left and right. Enter means right, when there is no `choose`. */
  adjust?(by: number): void;
  /** Right, for a row whose options are one key further. */
  options?(): void;
  /** A letter that does something more. */
  extra?: { key: string; does: string; act(): void };
}

/** A row by its place, a heading, or nothing. */
export type ListEntry = number | string;

/** Each group gets a gap before it too, if all of them can. */
export function entriesOf(rows: readonly Row[], height: number): ListEntry[] {
  const listed = (gaps: (heading: string) => boolean): ListEntry[] =>
    rows.flatMap(({ heading }, index) => [
      ...(heading !== undefined && index > 0 && gaps(heading) ? [''] : []),
      ...(heading ? [heading] : []),
      index,
    ]);
  const roomy = [() => true, (heading: string) => heading === ''].map(listed);
  return roomy.find(({ length }) => length <= height) ?? listed(() => false);
}

/** The value stands at the right, and gives way to the label. */
export function lineOf({ label, value = '', adjust }: Row, width: number, isChosen: boolean): Span[] {
  const name = shortened(label, width - 3 - Math.min(textWidth(value), 12) - (value ? 3 : 0));
  const room = width - textWidth(name) - 5;
  const shown = adjust && isChosen ? `◄ ${shortened(value, room - 2)} ►` : value && `${shortened(value, room)}  `;
  return [
    [`${isChosen ? '►' : ' '} ${name}${padding(name + shown, width - 2)}`, PALETTE.text],
    [shown, PALETTE.dim],
  ];
}
