import { DOWN, NONE, UP } from '../../engine/command.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { along, FULL, paintPixelBall, pixelRaster, Raster, type SeatLearning, TRAIL, unit } from '../learning.ts';
import { POWERS, SECONDS } from './campaign/powers.ts';
import { EXPLOSIVE, STEEL, WALLS } from './campaign/walls.ts';
import {
  type BricksBall,
  type BricksState,
  type Campaign,
  type Drop,
  flightTime,
  layoutOf,
  PADDLE,
  paddleHeight,
  TIMED_POWERS,
} from './state.ts';
import { FIELD } from './wall.ts';

/** In pixels a tick. Only a late level of an endless game is faster. */
const FAST = 10;
/** The gap to the ball matters most when it is small, so it has a fine scale. */
const NEAR = 2 * PADDLE.height;
const MANY_LIVES = 5;
const MOST_HITS = 3;
const TOP_COMBO = 8;
const BALL_NUMBERS = 5;
const FIRST_BRICK = BALL_NUMBERS + 3;
const SPARES = 2;
const CAMPAIGN_NUMBERS = TIMED_POWERS.length + 4 + SPARES * BALL_NUMBERS;
const AHEAD_TICKS = 4;
const RASTER = new Raster(FIELD, { width: 9, height: 9 });
const SCREEN = pixelRaster(FIELD);

function writeBall(state: BricksState, ball: BricksBall, out: Float32Array, at: number): void {
  const scale = flightTime(state) / FAST;
  out[at] = along(ball.x, FIELD.width);
  out[at + 1] = along(ball.y, FIELD.height);
  out[at + 2] = unit(ball.vx * scale);
  out[at + 3] = unit(ball.vy * scale);
  out[at + 4] = unit((ball.y - state.paddle) / NEAR);
}

/** For a brick that stands: its share of the most hits, or below 0 if it is steel or explosive. */
function brickValue({ wall, campaign }: BricksState, place: number): number {
  if (!campaign) return 1;
  const mark = campaign.plan[place];
  return mark === STEEL ? -1 : mark === EXPLOSIVE ? -0.5 : wall[place] / MOST_HITS;
}

const dropValue = ({ power }: Drop): number => (POWERS.indexOf(power) + 1) / POWERS.length;

function writeCampaign(state: BricksState, campaign: Campaign, out: Float32Array, from: number): void {
  const { powers, combo, drops, spares } = campaign;
  const { wall } = state;
  for (let place = 0; place < wall.length; place++) if (wall[place]) out[from + place] = brickValue(state, place);
  let at = from + wall.length;
  for (const power of TIMED_POWERS) out[at++] = unit(powers[power] / (SECONDS[power] * TICKS_PER_SECOND));
  out[at++] = unit(combo / TOP_COMBO);
  let nearest: Drop | undefined;
  for (const drop of drops) if (!nearest || drop.x < nearest.x) nearest = drop;
  if (nearest) {
    out[at] = dropValue(nearest);
    out[at + 1] = along(nearest.x, FIELD.width);
    out[at + 2] = along(nearest.y, FIELD.height);
  }
  for (let spare = 0; spare < SPARES && spare < spares.length; spare++)
    writeBall(state, spares[spare], out, at + 3 + spare * BALL_NUMBERS);
}

function paintBall(state: BricksState, { x, y, vx, vy }: BricksBall, out: Uint8Array, at: number): void {
  const ahead = AHEAD_TICKS * flightTime(state);
  RASTER.paint(out, at, x, y);
  RASTER.paint(out, at + RASTER.size, x + vx * ahead, y + vy * ahead);
}

function paintFlight(state: BricksState, { x, y, vx, vy }: BricksBall, out: Uint8Array, at: number): void {
  const behind = TRAIL.ticks * flightTime(state);
  paintPixelBall(SCREEN, out, at, x - vx * behind, y - vy * behind, TRAIL.ink);
  paintPixelBall(SCREEN, out, at, x, y);
}

/** Steel is the darkest brick, and one with the most hits left the brightest. */
function pixels(state: BricksState, out: Uint8Array, at: number): void {
  const { wall, campaign } = state;
  const { places } = layoutOf(state);
  for (let place = 0; place < wall.length; place++) {
    const { x, y, width, height } = places[place];
    if (wall[place]) SCREEN.paint(out, at, x, y, width, height, 120 + 70 * brickValue(state, place));
  }
  SCREEN.paint(out, at, PADDLE.left + PADDLE.width / 2, state.paddle, 2 * PADDLE.width, paddleHeight(state));
  paintFlight(state, state.ball, out, at);
  if (!campaign) return;
  for (const spare of campaign.spares) paintFlight(state, spare, out, at);
  for (const drop of campaign.drops) paintPixelBall(SCREEN, out, at, drop.x, drop.y, 100 + 120 * dropValue(drop));
}

export const learning: SeatLearning<BricksState> = {
  actions: [NONE, UP, DOWN],
  pixels,
  score: ({ score }) => score,
  lives: ({ lives }) => lives,
  vector: {
    shape: ({ wall, campaign }) => [FIRST_BRICK + wall.length + (campaign ? CAMPAIGN_NUMBERS : 0)],
    write(state, out, at) {
      const { wall, campaign } = state;
      writeBall(state, state.ball, out, at);
      out[at + BALL_NUMBERS] = along(state.paddle, FIELD.height);
      out[at + BALL_NUMBERS + 1] = unit(state.lives / MANY_LIVES);
      out[at + BALL_NUMBERS + 2] = unit(state.level / WALLS.length);
      if (campaign) writeCampaign(state, campaign, out, at + FIRST_BRICK);
      // 1 for any shade, without a branch: one that goes by a random wall would take longer than the step.
      else for (let place = 0; place < wall.length; place++) out[at + FIRST_BRICK + place] = (0 - wall[place]) >>> 31;
    },
  },
  grid: {
    shape: ({ campaign }) => [campaign ? 6 : 4, RASTER.rows, RASTER.columns],
    write(state, out, at) {
      const { wall, campaign } = state;
      const { size } = RASTER;
      const { places } = layoutOf(state);
      RASTER.paint(out, at, PADDLE.left + PADDLE.width / 2, state.paddle, undefined, paddleHeight(state));
      paintBall(state, state.ball, out, at + size);
      for (let place = 0; place < wall.length; place++) {
        if (!wall[place]) continue;
        const { x, y, width, height } = places[place];
        const value = brickValue(state, place);
        RASTER.paint(out, at + (value > 0 ? 3 : 4) * size, x, y, width, height, FULL * Math.abs(value));
      }
      if (!campaign) return;
      for (const spare of campaign.spares) paintBall(state, spare, out, at + size);
      for (const drop of campaign.drops)
        RASTER.paint(out, at + 5 * size, drop.x, drop.y, undefined, undefined, FULL * dropValue(drop));
    },
  },
};
