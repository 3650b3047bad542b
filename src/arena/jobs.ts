// The work that the pool shares out. A job is plain data, and each of its tasks stands alone.

import { TimeSlicer } from '../base/time-slicer.ts';
import type { Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import type { Models, Weights } from '../games/models.ts';
import { recordInto } from '../replay/folder.ts';
import type { Ending } from '../replay/format.ts';
import { endingOf, type MatchRecord, recordOf } from '../replay/match-record.ts';
import { Tape } from '../replay/recorder.ts';
import type { BotLimits } from '../seats/bots/process.ts';
import type { Warning } from '../seats/bots/warnings.ts';
import type { Entrant } from '../seats/entrant.ts';
import { botsIn, hasForfeit, playAgain, playWithBots, startMatch } from './bot-match.ts';

export interface MatchJob {
  kind: 'matches';
  game: string;
  options: Options;
  maxTicks: number;
  limits: BotLimits;
  /** The folder that gets a replay of each match. */
  replays?: string;
  /** Without that folder, each match brings the text of its replay along. */
  keepsTapes?: boolean;
}

export interface Fixture {
  lineUp: readonly Entrant[];
  seed: number;
  /** What the seed in the bots' hello comes from, if not from the match's. */
  botSeed?: number;
  /** If a bot in one of these seats is late, the result has `lateSeats`, and no replay is written. */
  retried?: readonly number[];
  /** Whether to play its start twice, to find bots that do not seed their chance. */
  isRepeated?: boolean;
}

/** A match's record, and what a run needs of the match besides. */
export interface PlayedMatch extends Pick<Ending, 'failures'> {
  record: MatchRecord;
  /** By the id of each bot's seat, unless there was a forfeit. They can depend on timing, so only their sum is reported. */
  warnings?: Record<string, Warning[]>;
  lateSeats?: number[];
  /** Its replay, if the job keeps those. A journal leaves it out. */
  tape?: string;
}

/** Each model gets the same serves. */
export interface FitnessJob {
  kind: 'fitness';
  game: string;
  seed: number;
  serves: number;
}

export type PoolJob = MatchJob | FitnessJob;
export type TaskOf<J extends PoolJob> = J extends MatchJob ? Fixture : Weights;
export type ResultOf<J extends PoolJob> = J extends MatchJob ? PlayedMatch : number;

export interface TaskBatch {
  job: PoolJob;
  tasks: readonly TaskOf<PoolJob>[];
}

const SLICE_TICKS = 128;
/** A batch that turns out slow comes back unfinished after this long, so that others can share the rest. */
const MAX_BATCH_MS = 250;
const MAX_TRIAL_TICKS = 36_000;

async function playBuiltIns(match: Match, maxTicks: number, slicer: TimeSlicer): Promise<void> {
  while (!match.over && match.ticks < maxTicks) {
    match.run(Math.min(maxTicks, match.ticks + SLICE_TICKS));
    await slicer.yieldIfDue();
  }
}

async function playMatch(game: Game, job: MatchJob, fixture: Fixture, slicer: TimeSlicer): Promise<PlayedMatch> {
  const { options, limits, maxTicks, replays } = job;
  const { lineUp, seed, botSeed, retried = [] } = fixture;
  const setup = { game, limits, options, lineUp, seed, botSeed };
  const match = startMatch(setup);
  const save = replays === undefined ? undefined : recordInto(replays, match, lineUp, botSeed);
  const tape =
    job.keepsTapes && !save
      ? new Tape(
          match,
          lineUp.map(({ name }) => name),
          { botSeed },
        )
      : undefined;
  const bots = botsIn(match);
  if (bots.length > 0) await playWithBots(setup, match, maxTicks);
  else if (!hasForfeit(match)) await playBuiltIns(match, maxTicks, slicer);
  const ending = endingOf(match);
  const record = recordOf(game, match, ending);
  const lateSeats = retried.filter((seat) => match.controllers[seat].failure?.isLate);
  if (lateSeats.length > 0) return { record, lateSeats };
  if (save) record.replay = save(ending);
  tape?.end(ending);
  if (bots.length === 0 || hasForfeit(match)) return { record, failures: ending.failures, tape: tape?.text };
  if (fixture.isRepeated) await playAgain(setup, match);
  return {
    record,
    tape: tape?.text,
    warnings: Object.fromEntries(bots.map(({ seat, warnings }) => [game.rules.seats[seat].id, warnings])),
  };
}

export function trialOf(models: Models, weights: Weights, seed: number, serve: number): Match {
  return models.createTrial(weights, createRandom(seed, serve));
}

/** The mean number of ticks that it lasts. */
function fitness(models: Models, { seed, serves }: FitnessJob, weights: Weights): number {
  let ticks = 0;
  for (let serve = 0; serve < serves; serve++) {
    const match = trialOf(models, weights, seed, serve);
    match.run(MAX_TRIAL_TICKS);
    ticks += match.ticks;
  }
  return ticks / serves;
}

/** Returns the results of its first tasks: one at least. */
export async function runBatch({ job, tasks }: TaskBatch): Promise<unknown[]> {
  const game = findGame(job.game);
  const slicer = new TimeSlicer();
  const until = performance.now() + MAX_BATCH_MS;
  const results: unknown[] = [];
  for (const task of tasks) {
    results.push(
      job.kind === 'matches'
        ? await playMatch(game, job, task as Fixture, slicer)
        : fitness(game.models as Models, job, task as Weights),
    );
    await slicer.yieldIfDue();
    if (performance.now() > until) break;
  }
  return results;
}
