// Where a ball will go and where it has been, for AIs and the view. It agrees with the rules to the tick.
import { flight, type Point } from '../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { type Ball, BOTTOM, betweenWalls, FACE_X, TICK, TOP } from './rules.ts';
import { spinShare } from './spin.ts';

/** The seat that the ball is flying toward. */
export const receiverOf = (ball: Ball): number => (ball.vx < 0 ? 0 : 1);

/** None once the ball is past that seat's face, or while it stands still. */
function secondsLeft(ball: Ball): number {
  return ball.vx === 0 ? 0 : Math.max(0, (FACE_X[receiverOf(ball)] - ball.x) / ball.vx);
}

/** The moves that the receiver has until the ball is at its face. */
export function ticksLeft(ball: Ball): number {
  return Math.ceil(secondsLeft(ball) * TICKS_PER_SECOND);
}

/** The height at which the ball would reach the receiver if there were no walls. `path` gets the real way there. */
export function freeArrival(ball: Ball, spin: number, path?: Point[]): number {
  let { x, y, vy } = ball;
  if (spin === 0) return y + vy * secondsLeft(ball);
  const share = spinShare(ball.vx);
  for (let seconds = secondsLeft(ball), left = spin; seconds > 0; seconds -= TICK) {
    vy += left * share;
    left -= left * share;
    x += ball.vx * Math.min(TICK, seconds);
    y += vy * Math.min(TICK, seconds);
    path?.push({ x, y: betweenWalls(y) });
  }
  return y;
}

export function arrivalOf(ball: Ball, spin: number): number {
  return betweenWalls(freeArrival(ball, spin));
}

/** The way to the receiver's face. */
export function flightOf(ball: Ball, spin: number): Point[] {
  if (spin === 0) return flight(ball, ball.vy / ball.vx, FACE_X[receiverOf(ball)], TOP, BOTTOM);
  const path = [{ x: ball.x, y: ball.y }];
  freeArrival(ball, spin, path);
  return path;
}

/** Where the ball was one tick ago, two ticks ago and so on, back to the paddle that hit it. */
export function trailOf(ball: Ball, spin: number, ticks: number): Point[] {
  const share = spinShare(ball.vx);
  const flown = (ball.x - FACE_X[1 - receiverOf(ball)]) / (ball.vx * TICK);
  const trail: Point[] = [];
  let { y, vy } = ball;
  for (let back = 1, left = spin; back <= Math.min(ticks, Math.round(flown)); back++) {
    y -= vy * TICK;
    left /= 1 - share;
    vy -= left * share;
    trail.push({ x: ball.x - back * ball.vx * TICK, y: betweenWalls(y) });
  }
  return trail;
}
