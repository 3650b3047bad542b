import type { BricksState } from '../state.ts';

/** The wall stays as it is, so a brick goes once, with its sound and its points. */
export function blend(now: BricksState, { ball, paddle, campaign: ahead }: BricksState): BricksState {
  const { campaign } = now;
  if (!campaign || !ahead) return { ...now, ball, paddle };
  // A capsule that only the copy has dropped may never come.
  const drops = ahead.drops.filter(({ y, power }) =>
    campaign.drops.some((real) => real.y === y && real.power === power),
  );
  return { ...now, ball, paddle, campaign: { ...campaign, spares: ahead.spares, bolts: ahead.bolts, drops } };
}
