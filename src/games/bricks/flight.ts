// How a ball moves and bounces, in either mode.
import { sweep } from '../../engine/geometry.ts';
import type { GameEvent } from '../../engine/rules.ts';
import { strike } from './campaign/damage.ts';
import { CAMPAIGN_RETURN, countReturn } from './campaign/rally.ts';
import {
  BALL_SIZE,
  type BricksBall,
  type BricksState,
  FACE_X,
  flightTime,
  layoutOf,
  paddleBox,
  reachOf,
  withSpeed,
} from './state.ts';
import { columnStart, FIELD, PLACES, ROWS } from './wall.ts';

const RADIUS = BALL_SIZE / 2;
const CLASSIC_RETURN = { steer: 100, steepest: 150 } as const;
/** Rounding must not leave a ball inside a brick that outlasts the hit. */
const CLEARANCE = 1e-6;

/** One tick of a ball's flight. */
export function fly(state: BricksState, ball: BricksBall, events?: GameEvent[]): void {
  let time = flightTime(state);
  if (flyInTheOpen(ball, time, layoutOf(state).front)) return;
  while (time > 0 && state.phase === 'play') time -= flyStraight(state, ball, time, events);
}

/** Most ticks are far from anything that the ball could meet. Returns whether this one was. */
function flyInTheOpen(ball: BricksBall, time: number, front: number): boolean {
  const x = ball.x + ball.vx * time;
  const y = ball.y + ball.vy * time;
  const betweenEnds = Math.min(x, ball.x) > FACE_X + 1 && Math.max(x, ball.x) < front - BALL_SIZE;
  if (!betweenEnds || y < BALL_SIZE || y > FIELD.height - BALL_SIZE) return false;
  ball.x = x;
  ball.y = y;
  return true;
}

/** Moves the ball for `time`, or as far as its first bounce. Returns the time that took. */
function flyStraight(state: BricksState, ball: BricksBall, time: number, events?: GameEvent[]): number {
  const { wall, campaign } = state;
  const layout = layoutOf(state);
  const { places, front } = layout;
  const toFloor = ((ball.vy < 0 ? RADIUS : FIELD.height - RADIUS) - ball.y) / ball.vy;
  const toEnd = ((ball.vx < 0 ? FACE_X : FIELD.width - RADIUS) - ball.x) / ball.vx;
  const passedPaddle = ball.vx < 0 && ball.x <= FACE_X;
  let taken = Math.max(0, Math.min(time, toFloor, passedPaddle ? time : toEnd));
  let brick = -1;
  let face: 'x' | 'y' | undefined;
  if (Math.max(ball.x, ball.x + ball.vx * taken) >= front - RADIUS) {
    const reachY = Math.abs(ball.vy * taken) + places[0].height / 2 + BALL_SIZE;
    const reachX = Math.abs(ball.vx * taken) + BALL_SIZE;
    const end = columnStart(layout, ball.x + reachX) + ROWS;
    for (let place = columnStart(layout, ball.x - reachX); place < end; place++) {
      if (!wall[place] || Math.abs(places[place].y - ball.y) > reachY) continue;
      const contact = sweep(ball, BALL_SIZE, ball.vx * taken, ball.vy * taken, places[place]);
      if (!contact) continue;
      [brick, face] = [place, contact.axis];
      taken *= contact.time;
    }
  }
  ball.x += ball.vx * taken;
  ball.y += ball.vy * taken;
  if (brick >= 0 && campaign) {
    if (face === 'x') ball.x -= Math.sign(ball.vx) * CLEARANCE;
    else ball.y -= Math.sign(ball.vy) * CLEARANCE;
    if (!strike(state, campaign, ball, brick, events)) face = undefined;
  } else if (brick >= 0) breakBrick(state, brick, events);
  else if (toFloor <= taken) face = 'y';
  else if (toEnd <= taken && ball.vx > 0) face = 'x';
  else if (toEnd <= taken && !passedPaddle) meetPaddle(state, ball, events);
  else if (passedPaddle && sweep(ball, BALL_SIZE, 0, 0, paddleBox(state))) {
    // Too late to return: it only glances off the paddle's end.
    ball.vy = Math.abs(ball.vy) * (ball.y < state.paddle ? -1 : 1);
  }
  if (face === 'x') ball.vx = -ball.vx;
  if (face === 'y') ball.vy = -ball.vy;
  return taken;
}

function meetPaddle(state: BricksState, ball: BricksBall, events?: GameEvent[]): void {
  const offset = (ball.y - state.paddle) / reachOf(state);
  ball.x = FACE_X;
  if (Math.abs(offset) > 1) return;
  ball.vx = -ball.vx;
  // The offset adds to the vertical speed. If it set it, as in Pong, a centred paddle could keep a ball in one loop.
  const { steer, steepest } = state.campaign ? CAMPAIGN_RETURN : CLASSIC_RETURN;
  ball.vy = withSpeed(ball.vy + steer * offset, 20, steepest);
  if (state.campaign) countReturn(state.campaign, ball);
  events?.push({ type: 'paddle', x: ball.x, y: ball.y, value: 0 });
}

function breakBrick(state: BricksState, place: number, events?: GameEvent[]): void {
  const { x, y } = PLACES[place];
  events?.push({ type: 'brick', x, y, value: place });
  state.wall[place] = 0;
  if (++state.score < state.bricks) return;
  state.phase = state.endless ? 'level-cleared' : 'won';
  events?.push({ type: 'victory', x, y, value: 0 });
}
