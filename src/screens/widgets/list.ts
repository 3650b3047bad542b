import type { Widgets } from 'blessed';
import { PALETTE } from '../../gfx/color.ts';
import { blessed, type Sheet, Widget } from './offscreen.ts';

export interface ListContent {
  lines: readonly string[];
  selected: number;
}

/** Lines, of which one is chosen. It scrolls to keep that one in sight. */
export class List extends Widget<ListContent> {
  /** The first line in sight. */
  top = 0;

  protected build(sheet: Sheet, { lines, selected }: ListContent): void {
    const plain = { fg: sheet.color(PALETTE.text), bg: sheet.color(PALETTE.backdrop) };
    const chosen = { fg: plain.bg, bg: sheet.color(PALETTE.accent) };
    const list = new (blessed().List)<Widgets.ListElement & { childBase: number }>({
      parent: sheet.parent,
      items: lines.map((line) => sheet.text(line)),
      style: { ...plain, item: plain, selected: chosen },
      wrap: false,
    });
    list.childBase = Math.max(0, Math.min(this.top, lines.length - Number(list.height)));
    list.select(selected);
    this.top = list.childBase;
  }
}
