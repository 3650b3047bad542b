// A rush's part of the panel: the clock, what a dot is worth, the medals, and a line of news.

import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { type Color, PALETTE } from '../../../gfx/color.ts';
import { MEDAL_INKS, medalAmong } from '../../../gfx/medals.ts';
import { thousands } from '../../../gfx/text.ts';
import type { Effect, Scene } from '../../../gfx/view.ts';
import {
  DEATH_TICKS,
  DOTS_PER_RISE,
  dotPoints,
  LAST_TICKS,
  MEDALS,
  medalFor,
  type Rush,
  TOP_DOT_POINTS,
} from '../rules/rush.ts';
import type { PacmanState } from '../rules/state.ts';
import { drawClock, hasSegments } from './clock.ts';
import { fruitOf } from './fruit.ts';
import { INDENT, lineDrawer, type Panel, rowOf, VALUE_AT } from './panel-line.ts';
import { FOOD } from './sprites.ts';

type Label = readonly [text: string, ink: Color];

const LINE = { clock: 4, dot: 7, medal: 8, next: 9, news: 10 };
/** The first line that it leaves free. */
export const AFTER_RUSH = 12;

const GAUGE_AT = 7;
const GAUGE_CELLS = 6;

export const secondsLeft = ({ timeLeft }: Rush): number => Math.ceil(timeLeft / TICKS_PER_SECOND);

/** How far it is to the next step up, after a line's value. */
function drawGauge(cells: Cells, area: Panel, line: number, share: number, ink: Color): void {
  const [full, empty] = cells.look.ascii ? '#-' : '━·';
  const [y, filled] = [rowOf(area, line), Math.floor(share * GAUGE_CELLS)];
  const end = cells.text(area.x + INDENT + VALUE_AT + GAUGE_AT, y, full.repeat(filled), ink);
  cells.text(end, y, empty.repeat(GAUGE_CELLS - filled), PALETTE.dim);
}

export function drawRushFigures(
  cells: Cells,
  area: Panel,
  { state: { score }, medals = MEDALS }: Scene<PacmanState>,
  rush: Rush,
): void {
  const line = lineDrawer(cells, area);
  const clockInk = rush.timeLeft > LAST_TICKS ? PALETTE.bright : PALETTE.red;
  line(LINE.clock + (hasSegments(cells.look) ? 2 : 1), 'TIME', '', clockInk);
  drawClock(cells, { x: area.x + INDENT + VALUE_AT, y: rowOf(area, LINE.clock) }, rush.timeLeft, clockInk);

  const points = dotPoints(rush);
  line(LINE.dot, 'DOT', `${points} pts`, FOOD);
  drawGauge(cells, area, LINE.dot, points < TOP_DOT_POINTS ? (rush.streak % DOTS_PER_RISE) / DOTS_PER_RISE : 1, FOOD);

  const [won, next] = [medalAmong(medals, score), medals.find((medal) => score < medal.score)];
  line(LINE.medal, 'MEDAL', won?.name ?? 'none', won ? MEDAL_INKS[won.name] : PALETTE.dim);
  if (!next) return;
  const from = won?.score ?? 0;
  drawGauge(cells, area, LINE.medal, (score - from) / (next.score - from), MEDAL_INKS[next.name]);
  line(LINE.next, 'NEXT', `${next.name} ${thousands(next.score)}`, MEDAL_INKS[next.name]);
}

function headline({ type, value }: Effect): Label | undefined {
  const medal = type === 'medal' && medalFor(value);
  if (medal) return [`${medal.name.toUpperCase()} MEDAL!`, MEDAL_INKS[medal.name]];
  if (type === 'dots-rise') return [`Dots are worth ${value}!`, FOOD];
  if (type === 'level-up') return [`Level ${value}!`, PALETTE.cyan];
  return type === 'refill' ? ['Refilled!', PALETTE.green] : undefined;
}

function newsOf({ state: { phase, fruitLeft, level }, effects, medals }: Scene<PacmanState>): Label | undefined {
  if (phase === 'dying') return [`Caught: -${DEATH_TICKS / TICKS_PER_SECOND} s`, PALETTE.red];
  const latest = effects
    .filter(({ type }) => !medals || type !== 'medal')
    .map(headline)
    .findLast(Boolean);
  return latest ?? (fruitLeft > 0 ? ['Get the fruit!', fruitOf(level).ink] : undefined);
}

export function drawRushNews(cells: Cells, area: Panel, scene: Scene<PacmanState>): void {
  const news = newsOf(scene);
  if (news) cells.text(area.x + INDENT, rowOf(area, LINE.news), `► ${news[0]}`, news[1]);
}
