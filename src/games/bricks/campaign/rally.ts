// What lasts from a serve to the loss of the last ball.
import type { BricksBall, Campaign } from '../state.ts';

/** Horizontal speeds. */
export const SERVE_SPEED = 220;
export const TOP_SPEED = 380;
export const GAIN = 1.02;
/** Vertical speeds, at the pace of a serve. They give about the classic game's angles. */
export const CAMPAIGN_RETURN = { steer: 150, steepest: 220 } as const;

export function freshRally(): Pick<Campaign, 'spares' | 'drops' | 'bolts' | 'powers' | 'combo' | 'pace'> {
  return { spares: [], drops: [], bolts: [], powers: { wide: 0, pierce: 0, laser: 0 }, combo: 0, pace: 1 };
}

export function countReturn(campaign: Campaign, ball: BricksBall): void {
  campaign.pace = Math.min(campaign.pace * GAIN, TOP_SPEED / SERVE_SPEED);
  campaign.combo = 0;
  ball.clanks = 0;
}
