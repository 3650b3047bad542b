import { enter, type HighScoreEntry } from '../store/scores.ts';
import type { Profile } from './profile.ts';

/** One run's place in a table of scores. Each save replaces the last, so the run can be saved while it goes on. */
export class RunningScore {
  /** What was saved last. */
  latest: HighScoreEntry | undefined;

  constructor(private readonly profile: Profile) {}

  /** Settles with the news, if there is any. */
  save(entry: HighScoreEntry): Promise<string | undefined> {
    const { latest, profile } = this;
    this.latest = entry;
    return profile.scores.update((scores) => enter(scores, entry, latest)).catch((error) => void profile.warn(error));
  }
}
