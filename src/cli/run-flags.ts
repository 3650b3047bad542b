// The flags of commands that run matches without a screen, or with outside bots.

import { appendFileSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { type BotLimits, logFailure } from '../arena/bots/process.ts';
import { type Entrant, entrantFrom } from '../arena/entrants.ts';
import { withPool } from '../arena/pool.ts';
import { DEFAULT_MAX_TICKS, type MatchRecord } from '../arena/record.ts';
import { Failure, messageOf, UsageError } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { type Flags, optionsFrom, parseSeed, readContent, seatNamesFrom, wholeNumber } from './flags.ts';
import { shellWord } from './output.ts';
import { Progress } from './progress.ts';

export interface BotFlags extends Flags {
  botTimeout: number;
  botStartup: number;
  botLog?: string;
}

export interface RunFlags extends BotFlags {
  games: number;
  seed: number;
  maxTicks: number;
  jobs: number;
  json?: boolean;
  replays?: string;
}

const MAX_MATCHES = 1_000_000;
export const DEFAULT_BOT_LIMITS: BotLimits = { turnMs: 1000, startMs: 5000 };

export function addBotFlags(command: Command): Command {
  const milliseconds = wholeNumber(1, 3_600_000);
  return command
    .option('--bot-timeout <ms>', 'how long an exec: bot may take to answer', milliseconds, DEFAULT_BOT_LIMITS.turnMs)
    .option('--bot-startup <ms>', 'the same, for its first answer', milliseconds, DEFAULT_BOT_LIMITS.startMs)
    .option('--bot-log <file>', "add bots' standard error to this file");
}

export function addJobsFlag(command: Command): Command {
  return command.option('--jobs <n>', 'threads to use', wholeNumber(1, 256), Math.min(16, availableParallelism()));
}

export function addRunFlags(command: Command, gamesMeans: string, defaultGames: number): Command {
  command
    .option('--games <n>', gamesMeans, wholeNumber(1, MAX_MATCHES), defaultGames)
    .option('--seed <n>', 'the seed of the first match', parseSeed, 1)
    .option('--max-ticks <n>', 'cut each match off here', wholeNumber(1, 1_000_000_000), DEFAULT_MAX_TICKS)
    .option('--replays <folder>', 'write a replay of each match there')
    .option('--json', 'print JSON, with every match');
  return addBotFlags(addJobsFlag(command));
}

export function botLimitsFrom({ botTimeout, botStartup, botLog }: BotFlags): BotLimits {
  try {
    if (botLog !== undefined) appendFileSync(botLog, '');
  } catch (error) {
    throw logFailure(error);
  }
  return { turnMs: botTimeout, startMs: botStartup, log: botLog };
}

/** Who the seat flags name, with stand-ins for the rest. */
export function lineUpFrom(flags: Flags, game: Game): Entrant[] {
  return seatNamesFrom(flags, game).map((name, seat) =>
    entrantFrom(game, seat, name ?? game.controllers[seat].standIn.name),
  );
}

/** Returns a list of matches for each line-up. */
export async function runMatches(game: Game, lineUps: readonly Entrant[][], flags: RunFlags): Promise<MatchRecord[][]> {
  const { games, seed, maxTicks } = flags;
  if (games * lineUps.length > MAX_MATCHES)
    throw new UsageError(`That is more than ${MAX_MATCHES} matches. Lower --games.`);
  const job = {
    game: game.rules.id,
    options: optionsFrom(flags, game, readContent),
    lineUps,
    games,
    seed,
    maxTicks,
    limits: botLimitsFrom(flags),
    replays: flags.replays,
  };
  try {
    if (flags.replays !== undefined) mkdirSync(flags.replays, { recursive: true });
  } catch (error) {
    throw new Failure(`Cannot make the folder for --replays: ${messageOf(error)}`);
  }
  const progress = new Progress();
  const matches = await withPool(Math.min(flags.jobs, games * lineUps.length), (pool) =>
    pool.run({ kind: 'matches', ...job }, (done, total) => progress.show(done, total, 'matches')),
  ).finally(() => progress.clear());
  return lineUps.map((_, index) => matches.slice(index * games, (index + 1) * games));
}

/** A slow bot plays differently live, so this is the way to see the very match. */
export function replayCommand({ replay }: MatchRecord): string {
  return `arcade replay ${shellWord(String(replay).replace(/^-/, './-'))}`;
}
