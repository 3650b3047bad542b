// The moves of the search. A move is a height for the paddle, and it leads from one arrival of a ball to the next.
import { reflect } from '../../../../engine/geometry.ts';
import { STILL } from '../../forecast.ts';
import { step } from '../../rules.ts';
import {
  BALL_SIZE,
  type BricksState,
  FACE_X,
  flightTime,
  layoutOf,
  PADDLE_STRIDE,
  paddleAfter,
  reachOf,
} from '../../state.ts';
import { FIELD } from '../../wall.ts';
import { heightOnArrival } from '../arrival.ts';

const TOP = BALL_SIZE / 2;
const BOTTOM = FIELD.height - TOP;
/** A ball can stay behind the bricks for a long time, and a tick's thinking must end. */
const MAX_TRIP_STEPS = 1500;
/** The paddle's very tip is not used, as a forecast may be out by a rounding error. */
const TIP = 0.05;

/** Whether a ball meets the paddle's line in the next tick. */
export function isArrival(state: BricksState): boolean {
  const { x, vx } = state.ball;
  return state.phase === 'play' && x > FACE_X && x + vx * flightTime(state) <= FACE_X;
}

/** Crosses the empty part of the classic field in one go. That is five ticks in six. */
function skipEmptyFlight(copy: BricksState): void {
  const { ball } = copy;
  const front = layoutOf(copy).front - BALL_SIZE;
  if (ball.x > front) return;
  // It stops a tick short, so that the step which follows cannot pass the paddle.
  const ticks = Math.floor(((ball.vx > 0 ? front : FACE_X + 1) - ball.x) / (ball.vx * flightTime(copy))) - 1;
  if (ticks < 1) return;
  const seconds = ticks * flightTime(copy);
  const freeY = ball.y + ball.vy * seconds;
  const bounces = Math.floor((freeY - TOP) / (BOTTOM - TOP));
  ball.x += ball.vx * seconds;
  ball.y = reflect(freeY, TOP, BOTTOM);
  if (bounces % 2 !== 0) ball.vy = -ball.vy;
  copy.ticks += ticks;
}

/** Plays a copy on to the next arrival, or to the end of the rally. Returns the steps that took. */
export function flyOn(copy: BricksState): number {
  let steps = 0;
  for (; steps < MAX_TRIP_STEPS && copy.phase === 'play' && !isArrival(copy); steps++) {
    // The copy's random numbers are not the match's, so the power-ups that it drops will never come.
    if (copy.campaign?.drops.length) copy.campaign.drops = [];
    if (!copy.campaign) skipEmptyFlight(copy);
    step(copy, STILL);
  }
  return steps;
}

/** The heights that return the ball, and that the paddle can get to in `ticks`. Failing those, it stays where it is. */
export function heightsFor(arrival: BricksState, ticks: number): number[] {
  const y = heightOnArrival(arrival);
  const reach = reachOf(arrival) - TIP;
  const first = Math.max(-ticks, Math.ceil((y - reach - arrival.paddle) / PADDLE_STRIDE));
  const last = Math.min(ticks, Math.floor((y + reach - arrival.paddle) / PADDLE_STRIDE));
  const heights: number[] = [];
  for (let strides = first; strides <= last; strides++) {
    const height = paddleAfter(arrival.paddle, strides);
    if (height !== heights.at(-1)) heights.push(height);
  }
  return heights.length > 0 ? heights : [arrival.paddle];
}
