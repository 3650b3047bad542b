// The arena plays matches without a screen. A run is numbered matches. The pool (pool.ts) plays them in any order on
// any thread (jobs.ts), or a journal supplies them, and they are always reported in the order of their numbers.
// summary.ts sums them up for `sim`, and standings.ts ranks a tournament.

import type { Entrant } from '../seats/entrant.ts';
import type { Fixture, MatchJob, PlayedMatch } from './jobs.ts';
import { LateMatches } from './late-matches.ts';
import type { Pool } from './pool.ts';
import type { RunJournal } from './run-journal.ts';

/** Each line-up plays every seed. */
export interface RunPlan {
  job: MatchJob;
  seeds: Uint32Array;
  lineUps: number;
  lineUp(at: number): readonly Entrant[];
  /** Set where the seed in a bot's hello must not come from the match's. It then comes from this, counting up. */
  firstBotSeed?: number;
  /** Whether someone needs to know early how long it will take. */
  isTimed?: boolean;
  /** Only the matches whose number leaves this remainder are played. */
  shard?: { remainder: number; of: number };
}

export interface Reporter {
  add(lineUp: number, round: number, match: PlayedMatch): void;
  /** Follows each run of matches. The next waits for it. */
  flush(): Promise<void>;
  progress(done: number, total: number): void;
}

const FLUSH_MATCHES = 500;
/** So many matches from all over a run are played first, so that its first seconds show how long it will take. */
const SAMPLE = 31;

export function botSeedFor({ firstBotSeed }: Pick<RunPlan, 'firstBotSeed'>, round: number): number | undefined {
  return firstBotSeed === undefined ? undefined : (firstBotSeed + round) >>> 0;
}

function sampleFirst(numbers: Uint32Array): Uint32Array {
  const places = new Set(Array.from({ length: SAMPLE }, (_, at) => Math.floor((at * numbers.length) / SAMPLE)));
  const isSampled = (_: number, at: number): boolean => places.has(at);
  return Uint32Array.from([...numbers.filter(isSampled), ...numbers.filter((number, at) => !isSampled(number, at))]);
}

/** For each graded bot, the first line-up in which nobody forfeits unplayed. */
function firstLineUps({ lineUps, lineUp }: RunPlan): Set<number> {
  const firsts = new Map<Entrant, number>();
  for (let at = 0; at < lineUps; at++) {
    const entrants = lineUp(at);
    if (entrants.some(({ fault }) => fault)) continue;
    for (const entrant of entrants) if (entrant.program?.copy && !firsts.has(entrant)) firsts.set(entrant, at);
  }
  return new Set(firsts.values());
}

/** Ends early when `stopped` settles, and reports what has been played. Returns whether that is all. */
export async function playRun(
  plan: RunPlan,
  pool: Pool,
  journal: RunJournal | undefined,
  reporter: Reporter,
  stopped: Promise<unknown>,
): Promise<boolean> {
  const { job, seeds, lineUps, lineUp, isTimed, shard = { remainder: 0, of: 1 } } = plan;
  const games = seeds.length;
  const total = lineUps * games;
  const share = Uint32Array.from(
    { length: Math.ceil((total - shard.remainder) / shard.of) },
    (_, at) => shard.remainder + at * shard.of,
  );
  const left = journal ? share.filter((number) => !journal.has(number)) : share;
  const unplayed = isTimed ? sampleFirst(left) : left;
  /** Those that were played before their turn to be reported. */
  const early = new Map<number, PlayedMatch>();
  let [reported, played] = [0, 0];

  const reportOn = async (pastGaps: boolean): Promise<void> => {
    for (; reported < share.length; reported++) {
      const number = share[reported];
      const match = early.get(number) ?? journal?.get(number);
      if (!match && !pastGaps) break;
      early.delete(number);
      if (match) reporter.add(Math.floor(number / games), number % games, match);
      if (match && reported % FLUSH_MATCHES === 0) await reporter.flush();
    }
    await reporter.flush();
  };
  let reporting = Promise.resolve();
  const report = (pastGaps: boolean): Promise<void> => {
    reporting = reporting.then(() => reportOn(pastGaps));
    return reporting;
  };

  const repeated = firstLineUps(plan);
  const fixtureOf = (number: number): Fixture => {
    const [at, round] = [Math.floor(number / games), number % games];
    const botSeed = botSeedFor(plan, round);
    return { lineUp: lineUp(at), seed: seeds[round], botSeed, isRepeated: round === 0 && repeated.has(at) };
  };
  let isOver = false;
  const keep = async (numbered: readonly (readonly [number, PlayedMatch])[]): Promise<void> => {
    if (isOver || numbered.length === 0) return;
    journal?.add(numbered.map(([number, { tape, ...match }]) => [number, match]));
    for (const [number, match] of numbered) early.set(number, match);
    played += numbered.length;
    reporter.progress(played, unplayed.length);
    await report(false);
  };
  const lateMatches = new LateMatches(pool, job);
  const playing = pool.each(
    job,
    unplayed.length,
    (at) => lateMatches.firstTry(fixtureOf(unplayed[at])),
    async (from, matches) => {
      const numbered = matches.map((match, at) => [unplayed[from + at], match] as const);
      await keep(numbered.filter(([, { lateSeats }]) => !lateSeats));
      for (const [number, { lateSeats }] of numbered) {
        const match = lateSeats && (await lateMatches.retry(fixtureOf(number), lateSeats));
        if (match) await keep([[number, match]]);
      }
    },
  );
  await Promise.race([playing, stopped]);
  isOver = true;
  await pool.close();
  await report(true);
  return played === unplayed.length;
}
