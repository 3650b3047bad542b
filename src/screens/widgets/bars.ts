import { type Color, PALETTE } from '../../gfx/color.ts';
import { padding, textWidth } from '../../gfx/text.ts';
import type { Span } from './text-box.ts';

export interface Bar {
  label: string;
  /** Unset while it is being worked out. */
  value?: number;
  text: string;
  ink: Color;
}

/** Lines of a label, a bar and a figure, each `width` cells long. */
export function barLines(bars: readonly Bar[], width: number): Span[][] {
  const values = bars.flatMap(({ value }) => value ?? []);
  const [least, most] = [Math.min(0, ...values.map((value) => value - Number(value < 0))), Math.max(0, ...values)];
  const labels = Math.max(...bars.map(({ label }) => textWidth(label))) + 1;
  const figures = Math.max(7, ...bars.map(({ text }) => textWidth(text))) + 1;
  const room = Math.max(0, width - labels - figures);
  return bars.map(({ label, value, text, ink }) => {
    const length = value === undefined ? 0 : Math.ceil((room * (value - least)) / (most - least || 1));
    return [
      [label + padding(label, labels), ink],
      ['▆'.repeat(length), ink],
      ['·'.repeat(room - length), PALETTE.faint],
      [padding(text, figures) + text, ink],
    ];
  });
}
