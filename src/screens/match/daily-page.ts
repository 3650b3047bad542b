// The page before a day's challenge: what it is on the left, and the person's days on the right.

import type { Area } from '../../engine/geometry.ts';
import { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { drawHintLine } from '../../gfx/hints.ts';
import { drawIcon, medalIcon, sizeOf } from '../../gfx/icons.ts';
import { MEDAL_INKS, MEDAL_NAMES, type Medal } from '../../gfx/medals.ts';
import { clockText, padding, plainText, table, textWidth, thousands } from '../../gfx/text.ts';
import type { BannerLine } from '../../gfx/view.ts';
import type { DailyPlay } from '../../play/daily.ts';
import { dayMarks } from '../../play/day-medals.ts';
import { historyOf } from '../../play/days.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { CALENDAR_WIDTH, calendarLines } from '../calendar.ts';
import { dayName, dayTitle, describeDay, timeToNext } from '../days.ts';
import { plainName } from '../names.ts';
import { sceneOf } from '../scene.ts';
import type { Session } from '../session.ts';
import { drawHeader } from '../widgets/header.ts';
import { type Block, drawSpans, drawStack, gap, rowsOf, textBlock } from '../widgets/stack.ts';
import type { PageFrame } from './presentation.ts';

const BOARD_ROWS = 5;

/** The day's best, and this person if they are further down. At home there is nobody else. */
function boardLines({ board, own }: DailyPlay): string[] {
  const rows = board.flatMap((one, place) =>
    place < BOARD_ROWS || one === own ? [[`${place + 1}`, plainText(one.name, MAX_NAME), describeDay(one)]] : [],
  );
  const lines = board.some(({ who }) => who !== '') ? table(rows, [0, 2]) : [];
  return lines.map((line) => line + padding(line, Math.max(...lines.map(textWidth))));
}

/** What a medal takes. */
export function targetText({ live: { game } }: DailyPlay, { score }: Medal): string {
  if (game.rules.kind !== 'duel') return thousands(score);
  return score === 0 ? 'a draw' : score > 0 ? `win by ${score}` : `within ${-score}`;
}

export function standingOf(play: DailyPlay): string {
  const { counts, counted } = play;
  if (counts) return 'Your first try counts, even if you quit';
  const medal = counted && play.medalFor(counted);
  return counted ? `Your try: ${describeDay(counted)}${medal ? `, ${medal}` : ''}. Practice from here` : 'Practice';
}

function medalsBlock(cells: Cells, play: DailyPlay, { x, width }: Area, scale: number): Block {
  const { medals } = play.par;
  const pitch = Math.min(Math.floor(width / 3), 16 * Math.max(1, scale));
  const size = sizeOf(medalIcon('gold'), scale);
  const draw = (top: number): void => {
    for (const [at, name] of MEDAL_NAMES.entries()) {
      const middle = x + width / 2 + (at - 1) * pitch;
      if (scale > 0) drawIcon(cells, medalIcon(name), { x: Math.round(middle - size.width / 2), y: top }, scale);
      cells.centred(top + size.height, name, MEDAL_INKS[name], middle);
      cells.centred(top + size.height + 1, medals ? targetText(play, medals[at]) : '…', PALETTE.bright, middle);
    }
  };
  return { rows: size.height + 2, draw, spare: 2 };
}

function challengeBlocks(cells: Cells, play: DailyPlay, area: Area, offer: readonly BannerLine[]): Block[] {
  const { live, label, about } = play;
  const { game, match, setup } = live;
  const text = (lines: readonly BannerLine[], spare?: number): Block => textBlock(cells, lines, spare, area);
  const rules = game.ui.view.banner('start', match.state, [])?.lines ?? [];
  const against = game.rules.kind === 'duel' ? [`Against ${plainName(play.names[1])}`] : [];
  const limit = setup.maxTicks ? [`${clockText(setup.maxTicks / setup.speed)} at most`] : [];
  const sentences = [...against, ...rules, ...limit].map((line) =>
    String(line).replace('Welcome! ', '').replace(/\.?$/, '.'),
  );
  return [
    text([{ emphasised: `${dayName(label)}, ${label.twist}!` }]),
    text(about ? [{ emphasised: about, ink: PALETTE.bright }] : [], 1),
    gap(6),
    text([sentences.join(' ')], 3),
    gap(5),
    medalsBlock(cells, play, area, area.height >= 34 ? 2 : Number(area.height >= 17)),
    gap(4),
    text([standingOf(play)]),
    text(offer, 3),
  ];
}

/** The field as the match will start. */
function fieldBlock(cells: Cells, { live, names }: DailyPlay, { x, width }: Area, rows: number): Block {
  const draw = (top: number): void => {
    const field = new Cells(width, rows, cells.look);
    const own = { names: names.map(plainName), hints: [], fog: live.setup.handicap === 'fog' };
    live.game.ui.view.draw(field, sceneOf(live, own));
    cells.paste(field, x, top);
  };
  return { rows, draw, spare: 3 };
}

export function drawDailyPage(cells: Cells, session: Session, play: DailyPlay, frame: PageFrame): void {
  cells.clear();
  const { date } = play;
  const { streak, longestStreak } = historyOf(session.profile);
  const isWide = cells.width >= 76 && cells.height >= 18;
  const next = `Next in ${timeToNext()}`;
  const top = drawHeader(cells, dayTitle(date), isWide ? date : next, cells.height >= 24);
  const height = cells.height - 1 - top;
  const side = isWide ? Math.max(CALENDAR_WIDTH + 1, cells.width >= 140 ? cells.width >> 1 : 0) : 0;
  const left = { x: 1, y: top, width: cells.width - side - (isWide ? 4 : 2), height };
  drawStack(top, height, challengeBlocks(cells, play, left, frame.lines));
  drawHintLine(cells, frame.hints);
  if (!isWide) return;
  const right = { ...left, x: cells.width - side - 1, width: side };
  const calendar = calendarLines(dayMarks(session.profile), date, 5);
  const drawCalendar = (y: number): void => {
    for (const [row, spans] of calendar.entries())
      drawSpans(cells, right.x + ((side - CALENDAR_WIDTH) >> 1), y + row, spans);
  };
  const blocks = [
    { rows: calendar.length, draw: drawCalendar },
    gap(2),
    textBlock(cells, [{ emphasised: `Streak ${streak} · longest ${longestStreak}` }, next], undefined, right),
    gap(2),
    textBlock(cells, boardLines(play), 1, right),
  ];
  const spare = height - rowsOf(blocks) - 2;
  drawStack(top, height, spare >= 14 ? [fieldBlock(cells, play, right, spare), gap(3), ...blocks] : blocks);
}
