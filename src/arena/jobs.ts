// The work that the pool shares out. A job is plain data, and each of its numbered items stands alone.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Failure } from '../engine/errors.ts';
import { createControllers, Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import type { Models, Weights } from '../games/models.ts';
import { Bot } from './bots/bot.ts';
import type { BotLimits } from './bots/process.ts';
import { type Entrant, strategyOf } from './entrants.ts';
import { type MatchRecord, recordOf } from './record.ts';
import { recordInto } from './replay-file.ts';

/** Each line-up plays the same `games` seeds. */
export interface MatchJob {
  kind: 'matches';
  game: string;
  options: Options;
  lineUps: readonly (readonly Entrant[])[];
  games: number;
  seed: number;
  maxTicks: number;
  limits: BotLimits;
  /** The folder that gets a replay of each match. */
  replays?: string;
}

/** Each model gets the same serves. */
export interface FitnessJob {
  kind: 'fitness';
  game: string;
  population: readonly Weights[];
  seed: number;
  serves: number;
}

export type Job = MatchJob | FitnessJob;
export type ResultOf<J extends Job> = J extends MatchJob ? MatchRecord : number;

export interface Batch {
  job: Job;
  from: number;
  to: number;
}

const SLICE_TICKS = 128;
const SLICE_MS = 3;
const MAX_TRIAL_TICKS = 36_000;

export function sizeOf(job: Job): number {
  return job.kind === 'matches' ? job.lineUps.length * job.games : job.population.length;
}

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

async function playWithBots(match: Match, bots: readonly Bot[], maxTicks: number): Promise<void> {
  await Promise.all(bots.map((bot) => bot.greet(match.state)));
  while (!match.over && match.ticks < maxTicks) {
    await Promise.all(bots.map((bot) => bot.consult(match.state, match.ticks)));
    if (bots.some(({ failure }) => failure)) break;
    match.step();
  }
}

async function playMatch(game: Game, job: MatchJob, item: number, breather: Breather): Promise<MatchRecord> {
  const { options, limits, maxTicks } = job;
  const seed = job.seed + (item % job.games);
  const lineUp = job.lineUps[Math.floor(item / job.games)];
  let lostLog: Failure | undefined;
  const logFailed = (failure: Failure): void => {
    lostLog ??= failure;
  };
  const strategies = lineUp.map((entrant, seat) => strategyOf(entrant, seat, { game, options, limits, logFailed }));
  const match = new Match(game.rules, seed, options, createControllers(strategies, seed));
  const save =
    job.replays === undefined
      ? undefined
      : recordInto(
          job.replays,
          match,
          lineUp.map(({ name }) => name),
        );
  const bots = match.controllers.filter((controller) => controller instanceof Bot);
  if (bots.length > 0) await playWithBots(match, bots, maxTicks);
  else {
    while (!match.over && match.ticks < maxTicks) {
      match.run(Math.min(maxTicks, match.ticks + SLICE_TICKS));
      if (breather.isDue) await breather.breathe();
    }
  }
  const record = recordOf(game, match);
  await Promise.all(bots.map((bot) => bot.close()));
  if (lostLog) throw lostLog;
  return save ? { ...record, replay: save(record) } : record;
}

export function trialOf(models: Models, weights: Weights, seed: number, serve: number): Match {
  return models.createTrial(weights, createRandom(seed, serve));
}

/** The mean number of ticks that it lasts. */
function fitness(models: Models, { population, seed, serves }: FitnessJob, item: number): number {
  let ticks = 0;
  for (let serve = 0; serve < serves; serve++) {
    const match = trialOf(models, population[item], seed, serve);
    match.run(MAX_TRIAL_TICKS);
    ticks += match.ticks;
  }
  return ticks / serves;
}

export async function runBatch({ job, from, to }: Batch): Promise<unknown[]> {
  const game = findGame(job.game);
  const breather = new Breather();
  const results: unknown[] = [];
  for (let item = from; item < to; item++) {
    results.push(
      job.kind === 'matches' ? await playMatch(game, job, item, breather) : fitness(game.models as Models, job, item),
    );
    if (breather.isDue) await breather.breathe();
  }
  return results;
}
