import type { Widgets } from 'blessed';
import List from 'blessed/lib/widgets/list.js';
import type { Point } from '../../engine/geometry.ts';
import { PALETTE } from '../../gfx/color.ts';
import { cellText } from '../../gfx/text.ts';
import type { Size } from '../../gfx/view.ts';
import { blessedColor, type Display } from '../../terminal/display.ts';

type Area = Point & Size;

/** A blessed list that shows plain lines. It is told of keys and clicks: blessed never reads the terminal. */
export class RowList {
  private list: (Widgets.ListElement & { childBase: number }) | undefined;
  private area: Area | undefined;
  private shown = '';

  constructor(private readonly display: Display) {}

  show(area: Area, lines: readonly string[], selected: number): void {
    const { look } = this.display.cells;
    const content = JSON.stringify([area, lines, look]);
    if (content !== this.shown) {
      this.hide();
      const plain = { fg: blessedColor(PALETTE.text, look), bg: blessedColor(PALETTE.backdrop, look) };
      const chosen = { fg: plain.bg, bg: blessedColor(PALETTE.accent, look), inverse: look.colors === 0 };
      this.list = new List({
        parent: this.display.screen,
        ...{ left: area.x, top: area.y, width: area.width, height: area.height },
        items: lines.map((line) => cellText(line, look.ascii).slice(0, area.width)),
        style: { ...plain, item: plain, selected: chosen },
        wrap: false,
      });
      this.area = area;
      this.shown = content;
    }
    this.list?.select(selected);
  }

  hide(): void {
    this.list?.destroy();
    this.list = undefined;
    this.shown = '';
  }

  /** The line at a cell, the cell's place in it, and the line's width. */
  find({ x, y }: Point): { index: number; column: number; width: number } | undefined {
    const { list, area } = this;
    if (!list || !area || x < area.x || x >= area.x + area.width || y < area.y || y >= area.y + area.height)
      return undefined;
    return { index: y - area.y + list.childBase, column: x - area.x, width: area.width };
  }
}
