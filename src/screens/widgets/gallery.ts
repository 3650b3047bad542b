// A page of framed pictures: the campaign's map, the gauntlet's roster and the shelf of medals.

import { type Area, clamp, type Size } from '../../engine/geometry.ts';
import type { Icon } from '../../gfx/art.ts';
import type { Cells } from '../../gfx/cells.ts';
import { color, PALETTE } from '../../gfx/color.ts';
import { drawHintLine, type Hint } from '../../gfx/hints.ts';
import { drawIcon, faded, sizeOf } from '../../gfx/icons.ts';
import { drawFrame } from '../../gfx/panel.ts';
import { shortened, textWidth } from '../../gfx/text.ts';
import type { BannerLine } from '../../gfx/view.ts';
import { drawHeader } from './header.ts';
import { type Block, drawStack, gap, textBlock } from './stack.ts';
import type { Span } from './text-box.ts';

export interface GalleryCard {
  icon: Icon;
  /** Set into the top of its frame, and into the bottom. */
  name: string;
  note: string;
  state: 'won' | 'open' | 'locked';
}

export interface Gallery {
  title: string;
  aside: string;
  cards: readonly GalleryCard[];
  selected: number;
  /** Whether a path leads from each card to the next. */
  isPath?: boolean;
  /** Under the cards, the most needed first. */
  lines: readonly BannerLine[];
  hints: readonly Hint[];
}

const INKS = { won: PALETTE.green, open: PALETTE.text, locked: color(240, 'blue') };
const LARGEST = 4;
const LEAST_WIDTH = 12;

function drawCard(
  cells: Cells,
  area: Area,
  { icon, name, note, state }: GalleryCard,
  scale: number,
  isSelected: boolean,
): void {
  const ink = isSelected ? PALETTE.accent : INKS[state];
  const [middle, size] = [area.x + area.width / 2, sizeOf(icon, scale)];
  drawFrame(cells, area, ink, isSelected ? '╔╗╚╝═║' : undefined);
  const corner = { x: area.x + ((area.width - size.width) >> 1), y: area.y + ((area.height - size.height) >> 1) };
  drawIcon(cells, state === 'locked' ? faded(icon) : icon, corner, scale);
  const set = (text: string): string =>
    textWidth(text) + 4 <= area.width ? ` ${text} ` : shortened(text, area.width - 2);
  const written = state === 'locked' && !isSelected ? PALETTE.dim : ink;
  cells.centred(area.y, set(name), written, middle);
  cells.centred(area.y + area.height - 1, set(note), written, middle);
}

/** In two rows, at the largest scale that fits. Failing that it is one row, of those around the selected card. */
function cardsBlock(cells: Cells, { cards, selected, isPath }: Gallery, rows: number): Block {
  const most = (side: keyof Size): number => Math.max(...cards.map(({ icon }) => icon[side]));
  const frameAt = (scale: number): Size => {
    const { width, height } = sizeOf({ width: most('width'), height: most('height') }, scale);
    return {
      width: Math.max(LEAST_WIDTH, width + 2 + 2 * Math.min(2, scale)),
      height: height + 2,
    };
  };
  const half = Math.ceil(cards.length / 2);
  const fits = ({ width, height }: Size): boolean => half * (width + 1) <= cells.width + 1 && 2 * height + 1 <= rows;
  let scale = LARGEST;
  while (scale > 1 && !fits(frameAt(scale))) scale--;
  const frame = frameAt(scale);
  const across = fits(frame) ? half : clamp(Math.floor((cells.width + 1) / (frame.width + 1)), 1, cards.length);
  const first = fits(frame) ? 0 : clamp(selected - (across >> 1), 0, cards.length - across);
  const shown = fits(frame) ? cards : cards.slice(first, first + across);
  const space = clamp(Math.floor((cells.width - across * frame.width) / across), 1, 3 * scale);
  const left = (cells.width - across * (frame.width + space) + space) >> 1;
  const draw = (top: number): void => {
    for (const [at, card] of shown.entries()) {
      const [x, y] = [left + (at % across) * (frame.width + space), top + Math.floor(at / across) * (frame.height + 1)];
      drawCard(cells, { x, y, ...frame }, card, scale, first + at === selected);
      if (!isPath || at === 0) continue;
      const ink = INKS[card.state === 'locked' ? 'locked' : shown[at - 1].state];
      if (at !== across) cells.text(x - space, y + (frame.height >> 1), '━'.repeat(space), ink);
      else cells.text(x + 1, y - 1, `╭${'─'.repeat((across - 1) * (frame.width + space) + frame.width - 4)}╯`, ink);
    }
  };
  return { rows: fits(frame) ? 2 * frame.height + 1 : frame.height, draw };
}

export function drawGallery(cells: Cells, gallery: Gallery): void {
  cells.clear();
  const top = drawHeader(cells, gallery.title, gallery.aside);
  const rows = cells.height - 1 - top;
  const lines = gallery.lines.map((line, at) => textBlock(cells, [line], at));
  drawStack(top, rows, [cardsBlock(cells, gallery, rows - 3), gap(lines.length), ...lines]);
  drawHintLine(cells, gallery.hints);
}

/** `■` for each that is done, and `□` for the rest. */
export function pips(done: readonly boolean[]): Span[] {
  return done.map((isDone) => (isDone ? ['■ ', PALETTE.green] : ['□ ', PALETTE.dim]));
}
