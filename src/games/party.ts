// What a game brings to a party.
import type { Point } from '../engine/geometry.ts';
import type { Options } from '../engine/options.ts';

/** What a seat with a limited view may know. */
export interface LimitedView<S = unknown> {
  /** A state that is the same whatever happens out of sight. It can be drawn, and a copy of it stepped a little. */
  conceal(state: S): S;
  sees(state: S, at: Point): boolean;
}

export interface PartyRound<S = unknown> {
  /** One word, for `--round`. */
  name: string;
  about: string;
  /**
   * In `turns` each has the first seat in turn, and the others a piece of the second. In a `race` all play the same
   * match at once, each by themselves. In `pairs` they meet each other.
   */
  kind: 'turns' | 'race' | 'pairs';
  options(seed: number): Options;
  /** The most that one heat takes. */
  seconds: number;
  /** For all but the first seat, spectators included. */
  limitedView?: LimitedView<S>;
  /** What each piece of the second seat has earned in a match that is over. */
  earnedByPieces?(state: S): number[];
}
