// The flags of commands that run matches without a screen.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { usableCores } from '../arena/cores.ts';
import type { RunPlan } from '../arena/run.ts';
import { UsageError } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { DEFAULT_MAX_TICKS } from '../replay/match-record.ts';
import type { Entrant, Submission } from '../seats/entrant.ts';
import { entrantFrom } from '../seats/entrants.ts';
import { addBotFlags, type BotFlags } from './bot-flags.ts';
import { type Flags, seatNamesFrom } from './flags.ts';
import { parseSeed, wholeNumber } from './numbers.ts';
import { secretSeeds } from './secret-seeds.ts';
import { readSeeds } from './seeds-file.ts';

export interface RunFlags extends BotFlags {
  games?: number;
  seed?: number;
  seedsFile?: string;
  maxTicks: number;
  jobs: number;
  json?: boolean;
  csv?: string;
  html?: string;
  replays?: string;
  resume?: string[];
  shard?: RunPlan['shard'];
}

export interface Seeds extends Pick<RunPlan, 'seeds' | 'firstBotSeed'> {
  /** A few words for them. */
  seedWords: string;
  /** The file that keeps them, if the arcade drew them. */
  keptIn?: string;
}

/** Far from the seeds that a bot would try, so that it finds none that seems to fit its hello. */
const GRADED_BOT_SEED = 3_000_000_000;
export const MAX_MATCHES = 1_000_000;
const MAX_SHARDS = 10_000;

function parseShard(text: string): RunPlan['shard'] {
  const [share, of] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (share >= 1 && share <= of && of <= MAX_SHARDS) return { remainder: share - 1, of };
  throw new InvalidArgumentError(`Give K/N, such as 2/8, with K from 1 to N and N at most ${MAX_SHARDS}.`);
}

export function addJobsFlag(command: Command): Command {
  return command.option('--jobs <n>', 'threads to use', wholeNumber(1, 256), Math.min(16, usableCores()));
}

export function addRunFlags(
  command: Command,
  gamesMeans: string,
  defaultGames: number,
  entrantsMeans?: string,
): Command {
  command
    .option('--games <n>', `${gamesMeans} (default: ${defaultGames})`, wholeNumber(1, MAX_MATCHES))
    .option('--seed <n>', 'the seed of the first match (default: 1, or secret ones with --entrants)', parseSeed)
    .addOption(new Option('--seeds-file <file>', 'play the seeds in this file').conflicts('seed'))
    .option('--max-ticks <n>', 'cut each match off here', wholeNumber(1, 1_000_000_000), DEFAULT_MAX_TICKS)
    .option('--replays <folder>', 'write a replay of each match there')
    .option('--json', 'print JSON, with every match')
    .option('--csv <file>', 'write a row for each entrant there')
    .option('--html <file>', 'write a report there, with matches to watch')
    .option('--resume <file>', 'keep a journal, and go on from it; give several to merge', (path, paths?: string[]) => [
      ...(paths ?? []),
      path,
    ])
    .option('--shard <k/n>', 'play only this share of the matches', parseShard);
  return addBotFlags(addJobsFlag(command), entrantsMeans);
}

/** Past the highest seed they go on from 0. Where a graded run's are secret, its bots' own do not come from them. */
export async function seedsFrom(flags: RunFlags, defaultGames: number): Promise<Seeds> {
  const { games, seed, seedsFile, botSeed } = flags;
  const isGraded = flags.entrants !== undefined;
  const count = (length: number, kind: string): string => `${length} ${kind}${length > 1 ? 's' : ''}`;
  const firstBotSeed = botSeed ?? (isGraded && seed === undefined ? GRADED_BOT_SEED : undefined);
  if (seedsFile !== undefined) {
    const seeds = readSeeds(seedsFile).subarray(0, games);
    if (games && seeds.length < games)
      throw new UsageError(`--games is ${games}, but ${seedsFile} has only ${seeds.length} seeds.`);
    return { seeds, firstBotSeed, seedWords: `${count(seeds.length, 'seed')} from a file` };
  }
  if (isGraded && seed === undefined) {
    const { seeds, path } = await secretSeeds(games ?? defaultGames);
    return { seeds, firstBotSeed, seedWords: count(seeds.length, 'secret seed'), keptIn: path };
  }
  const seeds = Uint32Array.from({ length: games ?? defaultGames }, (_, at) => (seed ?? 1) + at);
  return {
    seeds,
    firstBotSeed,
    seedWords: seeds.length > 1 ? `seeds ${seeds[0]} to ${seeds.at(-1)}` : `seed ${seeds[0]}`,
  };
}

/** Who the seat flags name, with stand-ins for the rest. */
export function lineUpFrom(flags: Flags, game: Game, submissions: readonly Submission[]): Entrant[] {
  return seatNamesFrom(flags, game).map((name, seat) =>
    entrantFrom(game, seat, name ?? game.controllers[seat].standIn.name, submissions),
  );
}
