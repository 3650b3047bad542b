// What the searching AIs ask about an arrival, which is the match in the tick before a ball meets the paddle.
import type { Point } from '../../../engine/geometry.ts';
import { ticksToPaddle } from '../campaign/powers.ts';
import { forecast, STILL } from '../forecast.ts';
import { step } from '../rules.ts';
import { BALL_SIZE, type BricksState, clone, type Drop, FACE_X, layoutOf, PADDLE_STRIDE, reachOf } from '../state.ts';

export function heightOnArrival({ ball }: BricksState): number {
  return ball.y + (ball.vy * (FACE_X - ball.x)) / ball.vx;
}

/** The first power-up that the paddle can catch and still be at the height `y` in `ticks`. */
export function dropInReach(state: BricksState, y: number, ticks: number): Drop | undefined {
  const ticksBetween = (from: number, to: number): number => Math.abs(to - from) / PADDLE_STRIDE;
  return state.campaign?.drops
    .toSorted((a, b) => a.x - b.x)
    .find((drop) => {
      const due = ticksToPaddle(drop);
      const there = ticksBetween(state.paddle, drop.y) - reachOf(state) / PADDLE_STRIDE;
      return there <= due && due + ticksBetween(drop.y, y) < ticks;
    });
}

/** The way to the bricks of a ball that is returned with the paddle at this height. */
export function pathOfReturn(arrival: BricksState, paddle: number): Point[] {
  const trip = clone(arrival);
  trip.paddle = paddle;
  const { ball } = trip;
  step(trip, STILL);
  // Of several balls, the one to show is the one that was returned.
  const corners = forecast({ ...trip, ball, campaign: trip.campaign && { ...trip.campaign, spares: [] } });
  const firstBrick = corners.findIndex(({ x }) => x > layoutOf(trip).front - BALL_SIZE);
  return corners.slice(0, firstBrick + 1);
}
