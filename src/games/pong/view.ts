import type { Point } from '../../engine/geometry.ts';
import { drawBigText } from '../../gfx/big-text.ts';
import { Canvas } from '../../gfx/canvas.ts';
import type { Cells } from '../../gfx/cells.ts';
import { color, PALETTE, SEAT_COLORS } from '../../gfx/color.ts';
import { drawCourt } from '../../gfx/court.ts';
import type { Banner, Effect, Moment, Scene, View } from '../../gfx/view.ts';
import { BALL, betweenWalls, FACE_X, FIELD, isOver, type PongState, paddleBox } from './rules.ts';

const SCORE_COLORS = [color(30, 'cyan'), color(89, 'magenta')];
const TRAIL_COLORS = [color(246, 'white'), color(240, 'blue')];
const FLASH_TICKS = 30;
const GLINT_TICKS = 5;

function drawNet({ cells, left, top, columns, rows }: Canvas): void {
  const glyph = (cells.look.ascii ? '|' : '╎').charCodeAt(0);
  for (let y = top; y < top + rows; y += cells.look.ascii ? 2 : 1) {
    cells.put(left + (columns >> 1), y, glyph, PALETTE.faint);
  }
}

function drawScore(canvas: Canvas, seat: number, points: number, flashing: boolean): void {
  const { cells, left, top, columns, rows } = canvas;
  const middle = left + columns / 2 + (seat === 0 ? -1 : 1) * columns * 0.17;
  const ink = flashing ? SEAT_COLORS[seat] : SCORE_COLORS[seat];
  // Without colour, a ball would vanish into digits made of the same blocks.
  const glyph = cells.look.ascii ? '#' : cells.look.colors === 0 ? '░' : undefined;
  const scale = glyph ? 2 * Math.round(rows / 36) : Math.max(1, Math.round(rows / 13));
  if (scale === 0) cells.centred(top + 1, String(points), ink, middle);
  else drawBigText(cells, { text: String(points), middle, top: top + Math.round(rows / 20), scale, ink, glyph });
}

/** The goal line lights up where the ball crossed it, and the light spreads. */
function drawGoal(canvas: Canvas, { y, age, value: scorer }: Effect): void {
  const spread = 12 + age * 4;
  const x = scorer === 0 ? FIELD.width - 1 : 0;
  for (let offset = -spread; offset <= spread; offset += FIELD.height / canvas.rows / 2) {
    canvas.speck({ x, y: y + offset }, scorer === 0 ? '>' : '<', SEAT_COLORS[scorer]);
  }
}

function drawTrail(canvas: Canvas, { ball, returns }: PongState, effects: readonly Effect[]): void {
  const lastHit = effects.findLast(({ type }) => type === 'paddle');
  // Just after a serve the ball has not yet been where a trail would lie.
  const fromCentre = returns[0] + returns[1] === 0 || !lastHit;
  const travelled = (ball.x - FIELD.width / 2) * Math.sign(ball.vx);
  const spacing = Math.max((1.5 * FIELD.width) / canvas.columns, BALL.size * 1.5);
  for (const [place, ink] of TRAIL_COLORS.entries()) {
    const back = spacing * (place + 1);
    const x = ball.x - back * Math.sign(ball.vx);
    if (x < FACE_X[0] || x > FACE_X[1] || (fromCentre && travelled >= 0 && travelled < back)) continue;
    const y = betweenWalls(ball.y - (back * ball.vy) / Math.abs(ball.vx));
    canvas.speck({ x, y }, canvas.cells.look.ascii ? '.' : '·', ink);
  }
}

function draw(cells: Cells, { state, effects, names, hints }: Scene<PongState>): Point {
  const goal = effects.findLast(({ type, age }) => (type === 'point' || type === 'win') && age < FLASH_TICKS);
  const canvas = drawCourt(cells, {
    field: FIELD,
    paper: PALETTE.panel,
    captions: [
      { text: names[0], ink: SEAT_COLORS[0] },
      { text: names[1], ink: SEAT_COLORS[1] },
    ],
    hints,
    scenery: {
      depends: [...state.points, goal?.value],
      draw: (court) => {
        drawNet(court);
        for (const seat of [0, 1]) drawScore(court, seat, state.points[seat], goal?.value === seat);
      },
    },
  });
  if (state.server < 0) drawTrail(canvas, state, effects);
  if (goal) drawGoal(canvas, goal);
  for (const seat of [0, 1]) {
    const glints = effects.some(({ type, value, age }) => type === 'paddle' && value === seat && age < GLINT_TICKS);
    canvas.box(paddleBox(state, seat), glints ? PALETTE.accent : SEAT_COLORS[seat], '#');
  }
  const { x, y } = state.ball;
  if (!isOver(state)) canvas.box({ x, y, width: BALL.size, height: BALL.size }, PALETTE.bright, 'O');
  return { x: cells.width / 2, y: canvas.top + canvas.rows * 0.76 };
}

function banner(moment: Moment, state: PongState, names: readonly string[]): Banner | undefined {
  if (moment === 'paused') return undefined;
  const side = (seat: number): string => (names[0] === names[1] ? ['Left', 'Right'][seat] : names[seat]);
  const [left, right] = state.points;
  if (moment === 'start') return { title: 'PONG', lines: [`First to ${state.pointsToWin}`] };
  if (moment === 'over') return { title: 'GAME OVER', lines: [`${side(left > right ? 0 : 1)} wins ${left}–${right}`] };
  const matchPoint = Math.max(left, right) === state.pointsToWin - 1;
  return { title: matchPoint ? 'MATCH POINT' : `${left}–${right}`, lines: [`${side(state.server)} serves`] };
}

export const view: View<PongState> = {
  minSize: { width: 40, height: 12 },
  draw,
  banner,
  summary: ({ points }, names) => `${names[0]} ${points[0]}-${points[1]} ${names[1]}`,
  locate: (cells, state, seat) => new Canvas(cells, FIELD).areaOf(paddleBox(state, seat)),
  heightAt: (cells, row) => new Canvas(cells, FIELD).heightAt(row),
};
