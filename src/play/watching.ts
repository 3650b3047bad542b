import type { LimitedView } from '../games/party.ts';
import { Play } from './play.ts';
import type { Profile } from './profile.ts';

/** Somebody else's match, which the watcher can do nothing to. */
export class Watching extends Play {
  constructor(
    profile: Profile,
    readonly watched: Play,
  ) {
    super(profile, watched.live);
  }

  override get ownSeats(): number[] {
    return [];
  }

  override get names(): readonly string[] {
    return this.watched.names;
  }

  override get limitedView(): LimitedView | undefined {
    return this.watched.spectatorsView;
  }

  override get worthKeeping(): boolean {
    return false;
  }

  override allows(): boolean {
    return false;
  }

  override confirm(): void {
    // The match is not theirs to start or to pause.
  }

  override hold(): void {
    // Nor does it wait for them.
  }

  override close(): void {
    this.leave();
  }

  protected settle(): void {
    // Nothing is kept.
  }
}
