// The work that the pool shares out. A job is plain data, and each of its tasks stands alone.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Failure } from '../base/errors.ts';
import type { Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import type { Models, Weights } from '../games/models.ts';
import { Bot } from '../seats/bots/bot.ts';
import type { BotLimits } from '../seats/bots/process.ts';
import type { Entrant } from '../seats/entrant.ts';
import { botsIn, hasForfeit, playAgain, playWithBots, startMatch } from './bot-match.ts';
import { endingOf, type MatchRecord, recordOf } from './record.ts';
import { recordInto } from './replay-file.ts';

export interface MatchJob {
  kind: 'matches';
  game: string;
  options: Options;
  maxTicks: number;
  limits: BotLimits;
  /** The folder that gets a replay of each match. */
  replays?: string;
}

export interface Fixture {
  lineUp: readonly Entrant[];
  seed: number;
  /** What the seed in the bots' hello comes from, if not from the match's. */
  botSeed?: number;
  /** If a bot in one of these seats is late, the record only has `late`, with those seats, and no replay is written. */
  retried?: readonly number[];
  /** Whether to play its start twice, to find bots that do not seed their chance. */
  isRepeated?: boolean;
}

/** Each model gets the same serves. */
export interface FitnessJob {
  kind: 'fitness';
  game: string;
  seed: number;
  serves: number;
}

export type Job = MatchJob | FitnessJob;
export type TaskOf<J extends Job> = J extends MatchJob ? Fixture : Weights;
export type ResultOf<J extends Job> = J extends MatchJob ? MatchRecord : number;

export interface Batch {
  job: Job;
  tasks: readonly TaskOf<Job>[];
}

const SLICE_TICKS = 128;
const SLICE_MS = 3;
/** A batch that turns out slow comes back unfinished after this long, so that others can share the rest. */
const MAX_BATCH_MS = 250;
const MAX_TRIAL_TICKS = 36_000;

/** Lets a thread that is busy with matches see to its workers, its progress bar and Ctrl-C now and then. */
class Breather {
  private last = performance.now();

  get isDue(): boolean {
    return performance.now() - this.last > SLICE_MS;
  }

  async breathe(): Promise<void> {
    await nextTurn();
    this.last = performance.now();
  }
}

async function playBuiltIns(match: Match, maxTicks: number, breather: Breather): Promise<void> {
  while (!match.over && match.ticks < maxTicks) {
    match.run(Math.min(maxTicks, match.ticks + SLICE_TICKS));
    if (breather.isDue) await breather.breathe();
  }
}

/** By the id of each bot's seat, its warnings as words. */
function warningsIn({ rules, controllers }: Match): Record<string, string> {
  const entries = controllers.flatMap((one, seat) =>
    one instanceof Bot ? [[rules.seats[seat].id, one.warnings.join(' ')]] : [],
  );
  return Object.fromEntries(entries);
}

async function playMatch(game: Game, job: MatchJob, fixture: Fixture, breather: Breather): Promise<MatchRecord> {
  const { options, limits, maxTicks, replays } = job;
  const { lineUp, seed, botSeed, retried = [] } = fixture;
  let lostLog: Failure | undefined;
  const logFailed = (failure: Failure): void => {
    lostLog ??= failure;
  };
  const setup = { game, limits, logFailed, options, lineUp, seed, botSeed };
  const match = startMatch(setup);
  const save = replays === undefined ? undefined : recordInto(replays, match, lineUp, botSeed);
  const hasBots = botsIn(match).length > 0;
  if (hasBots) await playWithBots(setup, match, maxTicks);
  else if (!hasForfeit(match)) await playBuiltIns(match, maxTicks, breather);
  if (lostLog) throw lostLog;
  const ending = endingOf(match);
  const record = recordOf(game, match, ending);
  const late = retried.filter((seat) => (match.controllers[seat] as Bot).process.isLate);
  if (late.length > 0) return { ...record, late };
  const isPlayed = hasBots && !hasForfeit(match);
  if (isPlayed && fixture.isRepeated) await playAgain(setup, match);
  if (save) record.replay = save(ending);
  if (isPlayed) record.warnings = warningsIn(match);
  return record;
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
export async function runBatch({ job, tasks }: Batch): Promise<unknown[]> {
  const game = findGame(job.game);
  const breather = new Breather();
  const until = performance.now() + MAX_BATCH_MS;
  const results: unknown[] = [];
  for (const task of tasks) {
    results.push(
      job.kind === 'matches'
        ? await playMatch(game, job, task as Fixture, breather)
        : fitness(game.models as Models, job, task as Weights),
    );
    if (breather.isDue) await breather.breathe();
    if (performance.now() > until) break;
  }
  return results;
}
