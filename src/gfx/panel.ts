import type { Cells } from './cells.ts';
import { type Color, PALETTE } from './color.ts';
import { placeBox, type Spot } from './placing.ts';
import { textWidth, wrap } from './text.ts';
import type { Area, Banner, BannerLine } from './view.ts';

/** `lines` has the corners from the top left, and then the two sides. */
export function drawFrame(
  cells: Cells,
  { x, y, width, height }: Area,
  ink: Color = PALETTE.dim,
  lines = '╭╮╰╯─│',
): void {
  const rule = lines[4].repeat(Math.max(0, width - 2));
  cells.fill(x, y, width, height, PALETTE.backdrop, lines[5], ink);
  cells.fill(x + 1, y, width - 2, height, PALETTE.backdrop);
  cells.text(x, y, lines[0] + rule + lines[1], ink);
  cells.text(x, y + height - 1, lines[2] + rule + lines[3], ink);
}

/** A banner's lines, wrapped, each with its colour. */
export function wrapLines(lines: readonly BannerLine[], room: number): { text: string; ink: Color }[] {
  return lines.flatMap((line) => {
    const [text, ink] = typeof line === 'string' ? [line, PALETTE.text] : [line.emphasised, line.ink ?? PALETTE.accent];
    return (textWidth(text) > room ? wrap(text, room) : [text]).map((part) => ({ text: part, ink }));
  });
}

/** A framed message, as near to its spot as it can be. */
export function drawBanner(cells: Cells, { title, lines }: Banner, spot: Spot): void {
  const { x, y, width, height, body } = placeBox(cells, spot, (most) => {
    const wrapped = wrapLines(lines, most - 4);
    const longest = Math.max(textWidth(title) + 2, ...wrapped.map(({ text }) => textWidth(text)));
    return { body: wrapped, width: Math.min(most, longest + 6), height: wrapped.length + 2 };
  });
  drawFrame(cells, { x, y, width, height });
  cells.centred(y, ` ${title} `, PALETTE.accent, x + width / 2);
  for (const [row, { text, ink }] of body.entries()) cells.centred(y + 1 + row, text, ink, x + width / 2);
}

/** For a piece that stands in a row of others. */
export function drawMarkerAbove(cells: Cells, { x, y, width }: Area, label: string): void {
  cells.text(x + ((width - textWidth(label) - 2) >> 1), y - 1, `${label} ↓`, PALETTE.backdrop, PALETTE.accent);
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
