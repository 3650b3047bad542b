import { type Color, PALETTE } from '../../gfx/color.ts';
import { blessed, type Sheet, Widget } from './offscreen.ts';

export type Span = readonly [text: string, ink: Color];

export interface BoxContent {
  /** What does not fit is cut off. */
  lines: readonly (readonly Span[])[];
  centred?: boolean;
  /** Gives it a frame, even when it is empty. */
  title?: string;
}

/** Lines of coloured text: a page, a table, a form or a dialog. */
export class TextBox extends Widget<BoxContent> {
  protected build(sheet: Sheet, { lines, centred, title }: BoxContent): void {
    const { parent } = sheet;
    const { Box } = blessed();
    const bg = sheet.color(PALETTE.backdrop);
    new Box({
      parent,
      content: lines.map((spans) => spans.map((span) => sheet.text(...span)).join('')).join('\n'),
      ...(centred && { align: 'center', valign: 'middle' }),
      ...(title !== undefined && { border: 'line', padding: { left: 1, right: 1 } }),
      style: { bg, border: { bg, fg: sheet.color(PALETTE.dim) } },
      wrap: false,
    });
    if (!title) return;
    const content = sheet.text(` ${title} `);
    const style = { bg, fg: sheet.color(PALETTE.accent) };
    new Box({ parent, content, left: 'center', width: content.length, height: 1, style, wrap: false });
  }
}
