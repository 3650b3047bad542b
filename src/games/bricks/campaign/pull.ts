// The last bricks pull the ball, so that no wall ends in a long hunt.
import { type Box, clamp } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import { type BricksBall, type BricksState, type Campaign, flightTime } from '../state.ts';
import { CAMPAIGN_RETURN } from './rally.ts';
import { CAMPAIGN_LAYOUT, STEEL } from './walls.ts';

export const LAST_BRICKS = 3;
const PULL_AFTER = 10 * TICKS_PER_SECOND;
/** The most that a second of flight adds to the vertical speed. */
const PULL = 420;

export function isPulling({ lastBricksTicks }: Campaign): boolean {
  return lastBricksTicks >= PULL_AFTER;
}

export function bricksLeft({ wall }: BricksState, { plan }: Campaign): Box[] {
  return CAMPAIGN_LAYOUT.places.filter((_, place) => wall[place] && plan[place] !== STEEL);
}

/** Bends an outgoing ball toward the brick that needs the least bending. The way back stays straight, and fair. */
export function pull(state: BricksState, campaign: Campaign, ball: BricksBall): void {
  if (ball.vx <= 0) return;
  let bend = Infinity;
  for (const { x, y } of bricksLeft(state, campaign)) {
    const needed = ((y - ball.y) * ball.vx) / (x - ball.x) - ball.vy;
    if (x > ball.x && Math.abs(needed) < Math.abs(bend)) bend = needed;
  }
  if (bend === Infinity) return;
  const most = PULL * flightTime(state);
  // Flight divides by the vertical speed.
  ball.vy = clamp(ball.vy + clamp(bend, -most, most), -CAMPAIGN_RETURN.steepest, CAMPAIGN_RETURN.steepest) || 1;
}
