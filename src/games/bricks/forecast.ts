// The ball's future, found by stepping a copy. No serve is reached, so no chance is read.
import { NONE } from '../../engine/command.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Input } from '../../engine/rules.ts';
import { type BricksState, clone, FACE_X, flightTime, step } from './rules.ts';

export const STILL: Input = { commands: [NONE], waiting: false };
const MAX_TRIP_TICKS = 2000;

function arrives(state: BricksState): boolean {
  const { x, vx } = state.ball;
  return vx < 0 && x + vx * flightTime(state) <= FACE_X;
}

/** Steps until the tick before the ball meets the paddle. `corners` gets the places where it turns. */
export function flyToPaddle(copy: BricksState, corners?: Point[]): void {
  const { ball } = copy;
  corners?.push({ x: ball.x, y: ball.y });
  for (let tick = 0; tick < MAX_TRIP_TICKS && copy.phase === 'play' && !arrives(copy); tick++) {
    const { vx, vy } = ball;
    step(copy, STILL);
    if (corners && (vx !== ball.vx || vy !== ball.vy)) corners.push({ x: ball.x, y: ball.y });
  }
  corners?.push({ x: ball.x, y: ball.y });
}

/** The ball's way back to the paddle. */
export function forecast(state: BricksState): Point[] {
  const corners: Point[] = [];
  if (state.phase === 'play' && state.ball.x >= FACE_X) flyToPaddle(clone(state), corners);
  return corners;
}
