// Pong's picture. The net and the score are the backdrop, and the paddles, the ball and the effects go over it.
// words.ts has the banners, and blend.ts says what a distant player sees ahead of time.

import type { Intent } from '../../../engine/controller.ts';
import { clamp, type Point, squareAt } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import type { Canvas } from '../../../gfx/canvas.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { color, mix, PALETTE, SEAT_COLORS } from '../../../gfx/color.ts';
import { courtOn, drawCourt, heightOnCourt, isInFog } from '../../../gfx/court.ts';
import { type Burst, drawBurst, drawPoints } from '../../../gfx/effects.ts';
import { drawAim, drawForecast, drawTerms } from '../../../gfx/intents.ts';
import { ball, bar } from '../../../gfx/stock-art.ts';
import type { Effect, Scene, View } from '../../../gfx/view.ts';
import { PREDICTED } from '../../game.ts';
import { flightOf, ticksLeft, trailOf } from '../flight.ts';
import { BALL, FACE_X, FIELD, isOver, type PongState, paddleBox } from '../rules.ts';
import { banner, stats } from './words.ts';

const SCORE_COLORS = [color(30, 'cyan'), color(96, 'magenta')];
const SCORE_HEIGHT = 52;
const GOAL_TICKS = 30;
const GLINT_TICKS = 6;
/** A ball slower than this leaves no trail. */
const TRAIL_SPEED = 200;
const TRAIL_SECONDS = 0.11;
/** A curve's trail is long enough to show its bend. */
const ARC = { length: 190, gap: 12, sizes: [3.8, 2.8, 2] };

const sideOf = (seat: number): number => (seat === 0 ? 1 : -1);

function drawNet({ cells, projection: { area } }: Canvas): void {
  const glyph = (cells.look.ascii ? '|' : '╎').charCodeAt(0);
  for (let y = area.y; y < area.y + area.height; y += cells.look.ascii ? 2 : 1) {
    cells.put(area.x + (area.width >> 1), y, glyph, PALETTE.faint);
  }
}

/** It reaches back no further than the last bounce. */
function drawTrail(canvas: Canvas, { ball }: PongState, effects: readonly Effect[]): void {
  if (Math.abs(ball.vx) < TRAIL_SPEED) return;
  const ticks =
    effects.findLast(({ type }) => type === 'paddle' || type === 'wall' || type === PREDICTED)?.age ?? Infinity;
  const seconds = Math.min(TRAIL_SECONDS, (ticks & ~1) / TICKS_PER_SECOND, 60 / Math.abs(ball.vx));
  const tail = { x: ball.x - ball.vx * seconds, y: ball.y - ball.vy * seconds };
  canvas.streak(ball, tail, BALL.size, SEAT_COLORS[ball.vx > 0 ? 0 : 1]);
}

/** Dots that stay where the ball dropped them, which costs little to send. */
function drawArc(canvas: Canvas, { ball, spin }: PongState): void {
  const stride = Math.abs(ball.vx) / TICKS_PER_SECOND;
  const every = Math.ceil(ARC.gap / stride);
  const hitter = ball.vx > 0 ? 0 : 1;
  for (const [back, at] of trailOf(ball, spin, ARC.length / stride).entries()) {
    if (Math.round(Math.abs(at.x - FACE_X[hitter]) / stride) % every !== 0) continue;
    const age = Math.floor((ARC.sizes.length * back * stride) / ARC.length);
    canvas.dot(at, ARC.sizes[age], mix(SEAT_COLORS[hitter], PALETTE.panel, 0.1 + 0.2 * age));
  }
}

function drawEffects(canvas: Canvas, { state, effects, calm, fog }: Scene<PongState>): void {
  if (!calm && !fog) (state.spin === 0 ? drawTrail : drawArc)(canvas, state, effects);
  for (const effect of effects) {
    const { type, value: seat } = effect;
    const ink = SEAT_COLORS[seat];
    const toward = (near: number, far: number, sideways: number): Burst['reach'] =>
      effect.x < FIELD.width / 2 ? [near, far, sideways] : [far, near, sideways];
    if (type === 'paddle' && !calm)
      drawBurst(canvas, effect, { count: 4, ticks: 12, reach: toward(-4, 24, 22), size: 2.5, ink });
    if (type !== 'point' && type !== 'win') continue;
    if (!calm) drawBurst(canvas, effect, { count: 16, ticks: GOAL_TICKS, reach: toward(-6, 80, 55), size: 5, ink });
    drawPoints(canvas, { ...effect, x: clamp(effect.x, 36, FIELD.width - 36) }, 1, 11, ink);
  }
}

function drawIntents(canvas: Canvas, { ball, spin }: PongState, intents: readonly (readonly Intent[])[]): void {
  if (ticksLeft(ball) > 0) drawForecast(canvas, flightOf(ball, spin), PALETTE.dim);
  for (const [owner, [intent]] of intents.entries()) {
    if (intent) (intent.terms ? drawTerms : drawAim)(canvas, intent, sideOf(owner), SEAT_COLORS[owner]);
  }
}

function draw(cells: Cells, scene: Scene<PongState>): Point {
  const { state, effects, names, hints, intents, calm, fog } = scene;
  const lit = (types: string, ticks: number): number | undefined =>
    calm ? undefined : effects.findLast(({ type, age }) => age < ticks && types.includes(type))?.value;
  const scorer = lit('point win', GOAL_TICKS);
  const canvas = drawCourt(cells, {
    field: FIELD,
    paper: PALETTE.panel,
    captions: [
      { text: names[0], ink: SEAT_COLORS[0] },
      { text: names[1], ink: SEAT_COLORS[1] },
    ],
    hints,
    fog,
    scenery: {
      depends: [state.points[0], state.points[1], scorer],
      draw: (court) => {
        drawNet(court);
        for (const [seat, points] of state.points.entries()) {
          const at = { x: FIELD.width * (0.5 - 0.17 * sideOf(seat)), y: 0.75 * SCORE_HEIGHT };
          court.number(at, `${points}`, SCORE_HEIGHT, (scorer === seat ? SEAT_COLORS : SCORE_COLORS)[seat]);
        }
      },
    },
  });
  const lead = Math.max(...state.points);
  if (state.server >= 0 && lead > 0 && lead === state.pointsToWin - 1)
    canvas.label({ x: FIELD.width / 2, y: 0.7 * FIELD.height }, ' MATCH POINT ', PALETTE.accent);
  if (intents && !isOver(state)) drawIntents(canvas, state, intents);
  drawEffects(canvas, scene);
  const hitter = lit('paddle', GLINT_TICKS);
  for (const seat of [0, 1])
    canvas.sprite(paddleBox(state, seat), bar(hitter === seat ? PALETTE.bright : SEAT_COLORS[seat], '#'));
  if (!isOver(state) && !(fog && state.server < 0 && isInFog(FIELD, state.ball)))
    canvas.sprite(squareAt(state.ball, BALL.size), ball(PALETTE.bright));
  return { x: cells.width / 2, y: canvas.projection.row(0.76 * FIELD.height) };
}

export const view: View<PongState> = {
  minSize: () => ({ width: 40, height: 12 }),
  draw,
  banner,
  stats,
  summary: ({ points }, names) => `${names[0]} ${points[0]}-${points[1]} ${names[1]}`,
  inMotion: (cells, state) => (state.server < 0 ? [courtOn(cells, FIELD).areaOf(squareAt(state.ball, BALL.size))] : []),
  locate: (cells, state, seat) => courtOn(cells, FIELD).areaOf(paddleBox(state, seat)),
  heightAt: (cells, row) => heightOnCourt(cells, FIELD, row),
};
