import { Play } from './play.ts';

/** A match taken over from a replay. It counts for nothing, and a restart goes back to where it was taken over. */
export class Practice extends Play {
  override get isAtStake(): boolean {
    return false;
  }

  protected settle(): void {
    // Nothing is kept.
  }
}
