// Bronze, silver and gold, for any game.
import { type Color, color, PALETTE } from './color.ts';

export const MEDAL_NAMES = ['bronze', 'silver', 'gold'] as const;
export type MedalName = (typeof MEDAL_NAMES)[number];

export interface Medal {
  name: MedalName;
  /** The least that wins it. */
  score: number;
}

/** `medals` go from the least to the best. */
export const medalAmong = (medals: readonly Medal[], score: number): Medal | undefined =>
  medals.findLast((medal) => score >= medal.score);

export const MEDAL_INKS: Readonly<Record<MedalName, Color>> = {
  bronze: color(173, 'red', true),
  silver: color(153, 'cyan', true),
  gold: PALETTE.accent,
};
