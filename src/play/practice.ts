import { LiveMatch } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import { Play } from './play.ts';
import type { Profile } from './profile.ts';

/** A match taken over from a replay. It counts for nothing, and a restart goes back to where it was taken over. */
export class Practice extends Play {
  constructor(profile: Profile, setup: MatchSetup) {
    super(profile, new LiveMatch(setup, profile.runtime));
  }

  override get isAtStake(): boolean {
    return false;
  }

  allows(): boolean {
    return true;
  }

  protected settle(): void {
    // Nothing is kept.
  }
}
