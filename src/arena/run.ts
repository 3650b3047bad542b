// The arena plays matches without a screen. A run is numbered matches. The pool (pool.ts) plays them in any order on
// any thread (jobs.ts), or a journal supplies them, and they are always reported in the order of their numbers.
// summary.ts sums them up for `sim`, and standings.ts ranks a tournament.

import type { Entrant } from './entrant.ts';
import type { MatchJob } from './jobs.ts';
import type { Pool } from './pool.ts';
import type { MatchRecord } from './record.ts';
import type { RunJournal } from './run-journal.ts';

/** Each line-up plays every seed. */
export interface Plan {
  job: MatchJob;
  seeds: Uint32Array;
  lineUps: number;
  lineUp(at: number): readonly Entrant[];
  /** Only the matches whose number leaves this remainder are played. */
  shard?: { remainder: number; of: number };
}

export interface Reporter {
  add(lineUp: number, round: number, record: MatchRecord): void;
  /** Follows each run of matches. The next waits for it. */
  flush(): Promise<void>;
  progress(done: number, total: number): void;
}

const FLUSH_MATCHES = 500;

/** Ends early when `stopped` settles, and reports what has been played. Returns whether that is all. */
export async function playRun(
  { job, seeds, lineUps, lineUp, shard = { remainder: 0, of: 1 } }: Plan,
  pool: Pool,
  journal: RunJournal | undefined,
  reporter: Reporter,
  stopped: Promise<unknown>,
): Promise<boolean> {
  const games = seeds.length;
  const total = lineUps * games;
  const share = Uint32Array.from(
    { length: Math.ceil((total - shard.remainder) / shard.of) },
    (_, at) => shard.remainder + at * shard.of,
  );
  const unplayed = journal ? share.filter((number) => !journal.has(number)) : share;
  /** Those that were played before their turn to be reported. */
  const early = new Map<number, MatchRecord>();
  let [reported, played] = [0, 0];

  const reportOn = async (pastGaps: boolean): Promise<void> => {
    for (; reported < share.length; reported++) {
      const number = share[reported];
      const record = early.get(number) ?? journal?.get(number);
      if (!record && !pastGaps) break;
      early.delete(number);
      if (record) reporter.add(Math.floor(number / games), number % games, record);
      if (record && reported % FLUSH_MATCHES === 0) await reporter.flush();
    }
    await reporter.flush();
  };
  let reporting = Promise.resolve();
  const report = (pastGaps: boolean): Promise<void> => {
    reporting = reporting.then(() => reportOn(pastGaps));
    return reporting;
  };

  const playing = pool.each(
    job,
    unplayed.length,
    (at) => ({ lineUp: lineUp(Math.floor(unplayed[at] / games)), seed: seeds[unplayed[at] % games] }),
    (from, records) => {
      const numbered = records.map((record, at) => [unplayed[from + at], record] as const);
      journal?.add(numbered);
      for (const [number, record] of numbered) early.set(number, record);
      played += records.length;
      reporter.progress(played, unplayed.length);
      return report(false);
    },
  );
  await Promise.race([playing, stopped]);
  await pool.close();
  await report(true);
  return played === unplayed.length;
}
