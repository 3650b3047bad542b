import type { LimitedView } from '../games/party.ts';
import { Play } from './play.ts';
import type { Profile } from './profile.ts';

/** Somebody else's match, which the watcher can do nothing to. */
export class Watching extends Play {
  constructor(
    profile: Profile,
    readonly watched: Play,
  ) {
    super(profile, { owner: watched });
  }

  override get limitedView(): LimitedView | undefined {
    return this.watched.spectatorsView;
  }

  override get worthKeeping(): boolean {
    return false;
  }

  protected settle(): void {
    // Nothing is kept.
  }
}
