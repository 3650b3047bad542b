// A busy machine can make any bot late, so such a match counts only as it goes when it is played again, alone.
import type { Entrant } from '../seats/entrant.ts';
import type { Fixture, MatchJob, PlayedMatch } from './jobs.ts';
import type { Pool } from './pool.ts';

/** A bot that has been late in this many second tries in a row is late by itself, and would hold up the whole run. */
const MAX_FAILED_RETRIES = 3;

export class LateMatches {
  private readonly failedRetries = new Map<Entrant, number>();

  constructor(
    private readonly pool: Pool,
    private readonly job: MatchJob,
  ) {}

  firstTry(fixture: Fixture): Fixture {
    const retried = fixture.lineUp.flatMap((entrant, seat) =>
      entrant.program && (this.failedRetries.get(entrant) ?? 0) < MAX_FAILED_RETRIES ? seat : [],
    );
    return retried.length > 0 ? { ...fixture, retried } : fixture;
  }

  /** Undefined if the run has ended meanwhile. */
  async retry(fixture: Fixture, lateSeats: readonly number[]): Promise<PlayedMatch | undefined> {
    const played = await this.pool.alone(this.job, fixture);
    for (const entrant of lateSeats.map((seat) => fixture.lineUp[seat]))
      this.failedRetries.set(entrant, played?.record.annulled ? (this.failedRetries.get(entrant) ?? 0) + 1 : 0);
    return played;
  }
}
