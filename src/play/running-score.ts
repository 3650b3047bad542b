import type { Profile } from './profile.ts';
import { type Entered, enter, type HighScoreEntry } from './scores.ts';

/** One run's place in a table of scores. Each save replaces the last, so the run can be saved while it goes on. */
export class RunningScore {
  /** What was saved last. */
  latest: HighScoreEntry | undefined;

  constructor(private readonly profile: Profile) {}

  save(entry: HighScoreEntry): Promise<Entered | undefined> {
    const { latest, profile } = this;
    this.latest = entry;
    return profile.scores.update((scores) => enter(scores, entry, latest)).catch((error) => void profile.warn(error));
  }
}
