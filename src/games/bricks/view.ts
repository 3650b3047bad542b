import type { Point } from '../../engine/geometry.ts';
import { between, createRandom } from '../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { Canvas } from '../../gfx/canvas.ts';
import type { Cells } from '../../gfx/cells.ts';
import { type BasicColor, type Color, color, PALETTE, SEAT_COLORS } from '../../gfx/color.ts';
import { drawCourt } from '../../gfx/court.ts';
import type { Banner, Effect, Moment, Scene, View } from '../../gfx/view.ts';
import { BALL_SIZE, type BricksState, isOver, LIVES, paddleBox } from './rules.ts';
import { FIELD, PLACES, ROWS } from './wall.ts';

const PAPER = color(235, 'black');
const BASIC_BY_COLUMN: readonly BasicColor[] = ['cyan', 'magenta', 'yellow'];
const BLUE_BY_COLUMN = [5, 3, 1];
const BURST_TICKS = 24;
const SHARDS = 7;

/** From xterm's colour cube. Red rises with the row and blue falls with the column; none is as dark as the field. */
function brickColor(place: number, green: number): Color {
  const column = Math.floor(place / ROWS);
  const red = 1 + Math.round((4 * (place % ROWS)) / (ROWS - 1));
  const greyish = red === green && green === BLUE_BY_COLUMN[column];
  return color(16 + 36 * red + 6 * (green + Number(greyish)) + BLUE_BY_COLUMN[column], BASIC_BY_COLUMN[column]);
}

function drawBurst(canvas: Canvas, { x, y, age, value: place }: Effect): void {
  const random = createRandom(place);
  const glyph = '*+.'[Math.floor((3 * age) / BURST_TICKS)];
  const reach = Math.sqrt(age / BURST_TICKS);
  for (let shard = 0; shard < SHARDS; shard++) {
    const at = { x: x + reach * between(random, -45, 20), y: y + reach * between(random, -30, 30) };
    canvas.speck(at, glyph, brickColor(place, 3));
  }
}

function caption(state: BricksState, ascii: boolean, narrow: boolean): string {
  const lives = (ascii ? '*' : '♥').repeat(state.lives).padEnd(LIVES, ascii ? '.' : '·');
  if (narrow) return `${state.score} ${lives}`;
  return `${state.endless ? `level ${state.level}  ` : ''}score ${state.score}  lives ${lives}`;
}

function draw(cells: Cells, { state, effects, names, hints }: Scene<BricksState>): Point {
  const canvas = drawCourt(cells, {
    field: FIELD,
    paper: PAPER,
    captions: [
      { text: names[0], ink: SEAT_COLORS[0] },
      { text: caption(state, cells.look.ascii, cells.width < 70), ink: PALETTE.accent },
    ],
    hints,
  });
  const { left, top, columns, rows } = canvas;
  cells.fill(left + columns, top, 1, rows, PALETTE.backdrop, '│', PALETTE.faint);
  if (state.phase === 'level-cleared') cells.centred(top + (rows >> 2), `LEVEL ${state.level} CLEARED!`, PALETTE.green);
  if (state.ticks > 0 && state.ticks < 3 * TICKS_PER_SECOND)
    cells.centred(top + (rows >> 2), 'Good luck!', PALETTE.text);
  for (const effect of effects) if (effect.type === 'brick' && effect.age < BURST_TICKS) drawBurst(canvas, effect);
  for (const [place, shade] of state.wall.entries())
    if (shade) canvas.box(PLACES[place], brickColor(place, shade), '#');

  const glints = effects.some(({ type, age }) => type === 'paddle' && age < 5);
  canvas.box(paddleBox(state), glints ? PALETTE.accent : SEAT_COLORS[0], 'H');
  if (!isOver(state)) canvas.box({ ...state.ball, width: BALL_SIZE, height: BALL_SIZE }, PALETTE.bright, 'O');
  return { x: left + columns * 0.46, y: top + rows * 0.76 };
}

function banner(moment: Moment, { phase, score, lives, level }: BricksState): Banner {
  if (moment === 'start') return { title: 'BRICK BREAKER', lines: ['Welcome! Break every brick.'] };
  if (phase === 'won') return { title: 'YOU WIN!', lines: [`All ${score} bricks broken`] };
  if (phase === 'lost') return { title: 'GAME OVER', lines: [`Final score ${score}`] };
  return { title: 'PAUSED', lines: [`${level > 1 ? `Level ${level} · ` : ''}Score ${score} · Lives ${lives}`] };
}

export const view: View<BricksState> = {
  minSize: { width: 40, height: 12 },
  draw,
  banner,
  summary: ({ score, level }, [name]) => `${name} scored ${score}${level > 1 ? `, on level ${level}` : ''}`,
  locate: (cells, state) => new Canvas(cells, FIELD).areaOf(paddleBox(state)),
  heightAt: (cells, row) => new Canvas(cells, FIELD).heightAt(row),
};
