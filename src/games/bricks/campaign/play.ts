// The campaign keeps a record of its own inside the state, and this file plays one tick of it. Balls fly as in the
// classic game, but a hit goes to damage.ts, which may drop a power-up (powers.ts). walls.ts has the twelve plans.

import type { GameEvent } from '../../../engine/rules.ts';
import { fly } from '../flight.ts';
import { type BricksBall, type BricksState, type Campaign, FACE_X } from '../state.ts';
import { FIELD } from '../wall.ts';
import { stepPowers } from './powers.ts';
import { isPulling, LAST_BRICKS, pull } from './pull.ts';

/** How far a ball has to go to the paddle, if no brick is in its way. One that has passed it comes last. */
function wayBack({ x, vx }: BricksBall): number {
  if (vx > 0) return 2 * FIELD.width - x;
  return x > FACE_X ? x : 3 * FIELD.width - x;
}

/** Puts the next ball to arrive first, and forgets the spares that have left the field. */
function sortBalls(state: BricksState, campaign: Campaign): void {
  const { spares } = campaign;
  for (let at = spares.length - 1; at >= 0; at--) {
    if (wayBack(spares[at]) < wayBack(state.ball)) [state.ball, spares[at]] = [spares[at], state.ball];
    if (spares[at].x < 0) spares.splice(at, 1);
  }
}

function move(state: BricksState, campaign: Campaign, ball: BricksBall, events?: GameEvent[]): void {
  if (isPulling(campaign)) pull(state, campaign, ball);
  fly(state, ball, events);
}

/** One tick of play. The state's own ball leaves the field only when it is the last. */
export function playCampaign(state: BricksState, campaign: Campaign, events?: GameEvent[]): void {
  if (campaign.left <= LAST_BRICKS) campaign.lastBricksTicks++;
  move(state, campaign, state.ball, events);
  for (const ball of campaign.spares) move(state, campaign, ball, events);
  stepPowers(state, campaign, events);
  sortBalls(state, campaign);
}
