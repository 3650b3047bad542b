// The page that ends a match: one large thing, how the match went, how it compares, and what comes next.

import { type Area, clamp } from '../../engine/geometry.ts';
import type { Icon } from '../../gfx/art.ts';
import type { Cells } from '../../gfx/cells.ts';
import { type Color, color, mix, PALETTE, SEAT_COLORS } from '../../gfx/color.ts';
import { clockText, shortened, textWidth } from '../../gfx/text.ts';
import type { BannerLine } from '../../gfx/view.ts';
import type { LiveMatch } from '../../live/live-match.ts';
import type { Story } from '../../live/story.ts';
import { type Bar, barLines } from '../widgets/bars.ts';
import { TALL } from '../widgets/header.ts';
import { headlineBlock } from '../widgets/headline.ts';
import { type Block, drawSpans, drawStack, gap, textBlock } from '../widgets/stack.ts';

export interface EndCard {
  /** Small, at the top. */
  title: string;
  /** The one large thing is the first of these that can be drawn large. */
  headlines: readonly string[];
  ink: Color;
  /** Beside it. */
  icon?: Icon;
  result: readonly BannerLine[];
  /** Something that was won. It is celebrated. */
  honour?: string;
  facts: readonly string[];
  bars: readonly Bar[];
  /** Of less weight than the rest. */
  notes?: readonly string[];
  next: readonly BannerLine[];
}

const PAR = 'Par: the AIs in your place, in the same match';
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A mark for each point, in the colour of whoever won it: the first seat's above the other's. */
function pointsBlock(cells: Cells, { points }: Story, names: readonly string[], width: number): Block {
  const labels = Math.max(...names.map((name) => Math.min(12, textWidth(name)))) + 2;
  const shown = points.slice(labels - width);
  const pitch = clamp(Math.floor((width - labels) / shown.length), 1, cells.height >= TALL ? 4 : 2);
  const left = (cells.width - labels - pitch * shown.length) >> 1;
  const draw = (top: number): void => {
    for (const [seat, name] of names.entries()) {
      cells.text(left, top + seat, shortened(name, labels - 2), SEAT_COLORS[seat]);
      for (const [at, scorer] of shown.entries())
        cells.text(
          left + labels + pitch * at,
          top + seat,
          scorer === seat ? '●' : '·',
          scorer === seat ? SEAT_COLORS[seat] : PALETTE.faint,
        );
    }
  };
  return { rows: points.length > 0 ? 2 : 0, spare: 5, draw: points.length > 0 ? draw : undefined };
}

/** How fast the points came, over a line that marks each life lost. */
function gainsBlock(cells: Cells, { story, match, setup }: LiveMatch, width: number, rows: number): Block {
  const time = clockText(match.ticks / setup.speed);
  const room = width - 14;
  const parts = story.parts(Math.min(room >> 1, 45));
  const pitch = Math.floor(room / (parts.length || 1));
  const left = (cells.width - pitch * parts.length) >> 1;
  const draw = (top: number): void => {
    cells.text(left - 7, top + rows - 1, 'Points', PALETTE.dim);
    if (story.deaths.length > 0) cells.text(left + pitch * parts.length + 1, top + rows - 1, 'x died', PALETTE.red);
    cells.text(left - 5, top + rows, '0:00', PALETTE.dim);
    cells.text(left, top + rows, '─'.repeat(pitch * parts.length), PALETTE.faint);
    cells.text(left + pitch * parts.length + 1, top + rows, time, PALETTE.dim);
    for (const [at, { share, hasDeath }] of parts.entries()) {
      if (hasDeath) cells.text(left + pitch * at + (pitch >> 1), top + rows, 'x', PALETTE.red);
      for (let row = 0; row < rows; row++) {
        const level = clamp(Math.ceil(8 * (share * rows - row)), 0, 8);
        const glyph = cells.look.ascii ? ' .:#'[Math.ceil(level / 3)] : EIGHTHS[level];
        const ink = mix(color(31, 'cyan'), PALETTE.cyan, row / rows);
        cells.text(left + pitch * at, top + rows - 1 - row, glyph.repeat(pitch), ink, glyph === '█' ? ink : undefined);
      }
    }
  };
  return { rows: rows + 1, spare: 5, draw };
}

/** Returns the rows of the large thing and the result, which a dialog should leave in sight. */
export function drawEnding(cells: Cells, card: EndCard, live: LiveMatch, names: readonly string[]): Area {
  const { height } = cells;
  const width = Math.min(cells.width - 2, height >= TALL ? 100 : 60);
  const spaced = Number(height >= 46);
  const bars = barLines(card.bars, width);
  const barsBlock: Block = {
    rows: bars.length,
    spare: 3,
    draw: (top) => {
      for (const [row, spans] of bars.entries()) drawSpans(cells, (cells.width - width) >> 1, top + row, spans);
    },
  };
  // What is left of the bars when they have no room.
  const figures = card.bars
    .filter(({ label }) => label !== YOU)
    .map(({ label, text }) => `${label.replace(' AI', '')} ${text}`);
  let bottom = 0;
  cells.clear();
  drawStack(0, height - 1, [
    textBlock(cells, [{ emphasised: card.title, ink: PALETTE.dim }], 2),
    gap(11),
    headlineBlock(cells, card, height < 18 ? 3 : Math.floor(height / 4.5)),
    gap(10),
    textBlock(cells, [...card.result, ...(card.honour ? [{ emphasised: card.honour }] : [])]),
    {
      rows: 0,
      draw: (top) => {
        bottom = top;
      },
    },
    { ...gap(8), rows: 1 + spaced },
    live.game.rules.kind === 'duel'
      ? pointsBlock(cells, live.story, names, width)
      : gainsBlock(cells, live, width, Math.max(2, Math.floor(height / 7) - 1)),
    textBlock(cells, card.facts.length > 0 ? [card.facts.join(' · ')] : [], 4),
    ...(bars.length > 0
      ? [
          { ...gap(7), rows: 1 + spaced },
          textBlock(cells, card.bars.length > 2 ? [{ emphasised: PAR, ink: PALETTE.dim }] : [], 6),
          height < 18 ? textBlock(cells, [figures.join(', ')], 1) : barsBlock,
        ]
      : []),
    textBlock(
      cells,
      (card.notes ?? []).map((note) => ({ emphasised: note, ink: PALETTE.dim })),
      6,
    ),
    { ...gap(9), rows: 1 + spaced },
    textBlock(cells, card.next),
  ]);
  return { x: 0, y: 0, width: cells.width, height: bottom - 1 };
}

export const YOU = 'You';
