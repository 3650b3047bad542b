// How an AI meets the ball: where its paddle will be, and which way it will be moving.
import { type Direction, DY, settleAt } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import { arrivalOf, flightOf, receiverOf, ticksLeft } from '../flight.ts';
import {
  betweenWalls,
  FACE_X,
  FIELD,
  launch,
  PADDLE_STRIDE,
  type PongState,
  paddleAfter,
  REACH,
  returnSlope,
  returnSpeed,
} from '../rules.ts';
import { SPIN, swingAfter } from '../spin.ts';

export interface Stroke {
  y: number;
  /** 1 sweeps down through the ball, -1 up, and 0 waits for it. */
  sweep: number;
}

export const WAIT: Stroke = { y: FIELD.height / 2, sweep: 0 };

/** A sweep waits to one side, and comes to its height just as the ball does. */
export function moveFor({ y, sweep }: Stroke, paddleY: number, ticks: number): Direction {
  return settleAt(paddleY, y - sweep * PADDLE_STRIDE * Math.min(ticks - 1, SPIN.fullSwing), PADDLE_STRIDE);
}

/** Where a stroke at `y` sends a ball that it meets at the height `arrival`, but for chance. */
export function landingOf(y: number, sweep: number, seat: number, arrival: number, speed: number): number {
  const slope = returnSlope(arrival, y);
  if (sweep === 0) return betweenWalls(arrival + slope * (FACE_X[1] - FACE_X[0]));
  const ball = { x: 0, y: arrival, vx: 0, vy: 0 };
  return arrivalOf(ball, launch(ball, seat, speed, slope, sweep * SPIN.fullSwing));
}

/** The flight that the receiver's stroke will really give the ball, but for chance. There is none if it will miss. */
export function returnOf(stroke: Stroke, state: PongState): Point[] | undefined {
  const seat = receiverOf(state.ball);
  let [y, swing] = [state.paddles[seat], state.swings[seat]];
  for (let ticks = ticksLeft(state.ball); ticks > 0; ticks--) {
    const next = paddleAfter(y, DY[moveFor(stroke, y, ticks)]);
    if (state.curves) swing = swingAfter(swing, next - y);
    y = next;
  }
  const ball = { ...state.ball, y: arrivalOf(state.ball, state.spin) };
  if (Math.abs(ball.y - y) > REACH) return undefined;
  return flightOf(ball, launch(ball, seat, returnSpeed(state), returnSlope(ball.y, y), swing));
}
