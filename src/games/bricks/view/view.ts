// Brick Breaker's picture. The wall is the backdrop, and is painted again only when it changes. campaign.ts draws what
// only that mode has, art.ts has the bricks, and words.ts has the captions and banners.

import { type Point, squareAt } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import type { Canvas } from '../../../gfx/canvas.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { PALETTE, SEAT_COLORS } from '../../../gfx/color.ts';
import { courtOn, drawCourt, heightOnCourt, isInFog, RAIL } from '../../../gfx/court.ts';
import { drawBurst, drawPoints } from '../../../gfx/effects.ts';
import { drawAim, drawForecast } from '../../../gfx/intents.ts';
import { ball, bar } from '../../../gfx/stock-art.ts';
import type { Scene, View } from '../../../gfx/view.ts';
import { forecast } from '../forecast.ts';
import { BALL_SIZE, type BricksState, ballsOf, flightTime, isOver, paddleBox } from '../state.ts';
import { CLASSIC_LAYOUT, FIELD, PLACES, ROWS } from '../wall.ts';
import { brick, POWER_LOOKS, ROW_COLORS } from './art.ts';
import { drawCampaign, drawCampaignWall, NEWS_X } from './campaign.ts';
import { banner, caption, stats, summary } from './words.ts';

const GLINT_TICKS = 6;
const TRAIL_TICKS = 10;
const CAMPAIGN_TRAIL_TICKS = 4;
/** Events at which no ball turns. */
const STRAIGHT_ON = ['laser', 'power-up'];

function drawEffects(canvas: Canvas, { effects, calm }: Scene<BricksState>): void {
  for (const effect of effects) {
    const { type, value, age } = effect;
    if (type === 'brick') {
      const ink = ROW_COLORS[value % ROWS];
      if (!calm && age < 3) canvas.sprite(PLACES[value], brick(PALETTE.bright));
      if (!calm) drawBurst(canvas, effect, { count: 10, ticks: 28, reach: [55, 14, 32], size: 6, ink });
      drawPoints(canvas, { ...effect, x: Math.min(effect.x, CLASSIC_LAYOUT.front - 14) }, 1, 9, ink);
    } else if (calm) continue;
    if (type === 'paddle')
      drawBurst(canvas, effect, { count: 4, ticks: 12, reach: [-4, 24, 22], size: 2.5, ink: SEAT_COLORS[0] });
    if (type === 'life-lost' || type === 'game-over')
      drawBurst(canvas, effect, { count: 18, ticks: 36, reach: [-4, 90, 60], size: 5, ink: PALETTE.red });
  }
}

/** Only the next ball to arrive has a trail. It reaches back no further than the last bounce. */
function drawTrail(canvas: Canvas, { state, effects }: Scene<BricksState>): void {
  const { ball } = state;
  const time = flightTime(state);
  const sinceWall = Math.abs(((ball.vy > 0 ? 0 : FIELD.height) - ball.y) / ball.vy) / time;
  const sinceEnd = (ball.vx < 0 ? FIELD.width - ball.x : ball.x) / Math.abs(ball.vx) / time;
  const sinceEvent = effects.findLast(({ type }) => !STRAIGHT_ON.includes(type))?.age ?? Infinity;
  const ticks = Math.min(state.campaign ? CAMPAIGN_TRAIL_TICKS : TRAIL_TICKS, sinceEvent, sinceWall, sinceEnd) & ~1;
  const tail = { x: ball.x - ball.vx * ticks * time, y: ball.y - ball.vy * ticks * time };
  canvas.streak(ball, tail, BALL_SIZE, state.campaign?.powers.pierce ? POWER_LOOKS.pierce.ink : SEAT_COLORS[0]);
}

function drawWall(canvas: Canvas, state: BricksState): void {
  const { x, y, width, height } = canvas.projection.area;
  canvas.cells.fill(x + width, y, 1, height, PALETTE.backdrop, '│', RAIL);
  if (state.campaign) drawCampaignWall(canvas, state, state.campaign);
  else
    for (const [place, shade] of state.wall.entries())
      if (shade) canvas.sprite(PLACES[place], brick(ROW_COLORS[place % ROWS]));
}

function draw(cells: Cells, scene: Scene<BricksState>): Point {
  const { state, effects, names, hints, intents, calm, fog } = scene;
  const { campaign } = state;
  const canvas = drawCourt(cells, {
    field: FIELD,
    paper: PALETTE.panel,
    captions: [
      { text: names[0], ink: SEAT_COLORS[0] },
      { text: caption(state, cells.look.ascii, cells.width < 70), ink: PALETTE.accent },
    ],
    hints,
    fog,
    scenery: {
      // A crack changes the campaign's wall and not its score.
      depends: campaign ? [campaign.plan, state.wall.join('')] : [state.wall, state.score],
      draw: (court) => drawWall(court, state),
    },
  });
  const headline = { x: campaign ? NEWS_X : FIELD.width / 2, y: FIELD.height / 4 };
  if (state.phase === 'level-cleared')
    canvas.label(headline, `${campaign ? 'WALL' : 'LEVEL'} ${state.level} CLEARED!`, PALETTE.green);
  if (state.ticks > 0 && state.ticks < 3 * TICKS_PER_SECOND) canvas.label(headline, 'Good luck!', PALETTE.text);
  if (intents) drawForecast(canvas, forecast(state), PALETTE.dim);
  for (const intent of intents?.[0] ?? []) drawAim(canvas, intent, 1, SEAT_COLORS[0]);
  drawEffects(canvas, scene);
  if (!calm && !fog && state.phase === 'play') drawTrail(canvas, scene);
  if (campaign) drawCampaign(canvas, scene, campaign);
  const glints = !calm && effects.some(({ type, age }) => type === 'paddle' && age < GLINT_TICKS);
  const paddleInk = campaign?.powers.laser ? POWER_LOOKS.laser.ink : SEAT_COLORS[0];
  canvas.sprite(paddleBox(state), bar(glints ? PALETTE.bright : paddleInk, 'H'));
  for (const each of isOver(state) ? [] : ballsOf(state))
    if (!fog || !isInFog(FIELD, each)) canvas.sprite(squareAt(each, BALL_SIZE), ball(PALETTE.bright));
  const { column, row } = canvas.projection;
  return { x: column(campaign ? NEWS_X : 0.46 * FIELD.width), y: row(0.76 * FIELD.height) };
}

export const view: View<BricksState> = {
  minSize: () => ({ width: 40, height: 12 }),
  draw,
  banner,
  stats,
  summary,
  inMotion: (cells, state) => ballsOf(state).map((each) => courtOn(cells, FIELD).areaOf(squareAt(each, BALL_SIZE))),
  locate: (cells, state) => courtOn(cells, FIELD).areaOf(paddleBox(state)),
  heightAt: (cells, row) => heightOnCourt(cells, FIELD, row),
};
