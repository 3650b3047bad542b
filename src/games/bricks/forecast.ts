// The ball's future, found by stepping a copy. The copy has its own random numbers, so the match's are not read.
import { NONE } from '../../engine/command.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Input } from '../../engine/rules.ts';
import { step } from './rules.ts';
import { type BricksState, clone, FACE_X, flightTime } from './state.ts';

export const STILL: Input = { commands: [NONE], waiting: false };
const MAX_TRIP_TICKS = 2000;

/** A copy to look ahead in. Whether a power-up will be caught is not known yet, so it has none on the way. */
export function copyForSearch(state: BricksState): BricksState {
  const copy = clone(state, 0);
  if (copy.campaign) copy.campaign.drops = [];
  return copy;
}

function arrives(state: BricksState): boolean {
  const { x, vx } = state.ball;
  return vx < 0 && x + vx * flightTime(state) <= FACE_X;
}

/** Steps until the tick before a ball meets the paddle. `corners` gets the places where the first ball turns. */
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
  if (state.phase === 'play' && state.ball.x >= FACE_X) flyToPaddle(copyForSearch(state), corners);
  return corners;
}
