import { LiveMatch } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import type { Profile } from './profile.ts';
import { ScoredPlay } from './scored-play.ts';

/** Any game with any seats, in which anything may be done. */
export class FreePlay extends ScoredPlay {
  constructor(profile: Profile, setup: MatchSetup) {
    super(profile, new LiveMatch(setup, profile.runtime));
  }

  allows(): boolean {
    return true;
  }
}
