import type { Widgets } from 'blessed';
import { clamp } from '../../engine/geometry.ts';
import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import type { Area } from '../../gfx/view.ts';
import { blessed, type Sheet, Widget } from './offscreen.ts';
import type { Span } from './text-box.ts';

export interface ListContent {
  lines: readonly (readonly Span[])[];
  selected: number;
}

/** Lines, of which one is chosen. It scrolls to keep that one in sight, and blessed gets only those that are. */
export class List extends Widget<ListContent> {
  /** The first line in sight. */
  top = 0;

  /** Scrolls as little as will keep a line in sight, and returns the first. */
  scrollTo(line: number, count: number, height: number): number {
    this.top = clamp(clamp(this.top, line - height + 1, line), 0, Math.max(0, count - height));
    return this.top;
  }

  override draw(target: Cells, area: Area, { lines, selected }: ListContent): void {
    const top = this.scrollTo(selected, lines.length, area.height);
    super.draw(target, area, { lines: lines.slice(top, top + area.height), selected: selected - top });
  }

  protected build(sheet: Sheet, { lines, selected }: ListContent): void {
    const plain = { fg: sheet.color(PALETTE.text), bg: sheet.color(PALETTE.backdrop) };
    const chosen = { fg: plain.bg, bg: sheet.color(PALETTE.accent) };
    const list = new (blessed().List)<Widgets.ListElement>({
      parent: sheet.parent,
      items: lines.map((spans, at) =>
        spans.map(([text, ink]) => sheet.text(text, at === selected ? undefined : ink)).join(''),
      ),
      style: { ...plain, item: plain, selected: chosen },
      wrap: false,
    });
    list.select(selected);
  }
}
