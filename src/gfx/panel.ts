import { clamp, type Point } from '../engine/geometry.ts';
import type { Cells } from './cells.ts';
import { PALETTE } from './color.ts';
import { textWidth, wrap } from './text.ts';
import type { Area, Banner } from './view.ts';

export function drawFrame(cells: Cells, x: number, y: number, width: number, height: number): void {
  const rule = '─'.repeat(Math.max(0, width - 2));
  cells.fill(x, y, width, height, PALETTE.backdrop, '│', PALETTE.dim);
  cells.fill(x + 1, y, width - 2, height, PALETTE.backdrop);
  cells.text(x, y, `╭${rule}╮`, PALETTE.dim);
  cells.text(x, y + height - 1, `╰${rule}╯`, PALETTE.dim);
}

/** A framed message around `middle`, moved as far as it must be to stay on screen. */
export function drawBanner(cells: Cells, { title, lines }: Banner, middle: Point): void {
  const room = cells.width - 4;
  const body = lines.flatMap((line) => {
    const [text, ink] = typeof line === 'string' ? [line, PALETTE.text] : [line.emphasised, PALETTE.accent];
    return (textWidth(text) > room ? wrap(text, room) : [text]).map((part) => ({ text: part, ink }));
  });
  const longest = Math.max(textWidth(title) + 2, ...body.map(({ text }) => textWidth(text)));
  const width = Math.min(cells.width, longest + 6);
  const height = body.length + 2;
  const x = clamp(Math.round(middle.x - width / 2), 0, cells.width - width);
  const y = clamp(Math.round(middle.y - height / 2), 0, cells.height - 1 - height);
  drawFrame(cells, x, y, width, height);
  cells.centred(y, ` ${title} `, PALETTE.accent, x + width / 2);
  for (const [row, { text, ink }] of body.entries()) cells.centred(y + 1 + row, text, ink, x + width / 2);
}

/** A label that points at a piece, from the side that has more room. */
export function drawMarker(cells: Cells, { x, y, width, height }: Area, label: string): void {
  const onTheRight = 2 * x + width < cells.width;
  const text = onTheRight ? `◄ ${label} ` : ` ${label} ►`;
  cells.text(
    onTheRight ? x + width + 1 : x - 1 - textWidth(text),
    y + ((height - 1) >> 1),
    text,
    PALETTE.backdrop,
    PALETTE.accent,
  );
}

/** Plain words in the middle of an empty screen of any size. */
export function drawMessage(cells: Cells, sentences: readonly string[]): void {
  cells.clear();
  const lines = sentences.flatMap((sentence) => wrap(sentence, cells.width));
  const top = Math.max(0, (cells.height - lines.length) >> 1);
  for (const [row, line] of lines.entries()) cells.centred(top + row, line, row ? PALETTE.text : PALETTE.accent);
}

/** A remark along the bottom, in place of the hints. */
export function drawNotice(cells: Cells, text: string): void {
  const lines = wrap(text, cells.width - 2).slice(0, 4);
  const top = cells.height - lines.length;
  cells.fill(0, top, cells.width, lines.length, PALETTE.backdrop);
  for (const [row, line] of lines.entries()) cells.centred(top + row, line, PALETTE.accent);
}
