// The flags of commands that run matches without a screen.

import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Entrant } from '../arena/entrant.ts';
import { entrantFrom } from '../arena/entrants.ts';
import { DEFAULT_MAX_TICKS } from '../arena/record.ts';
import type { Plan } from '../arena/run.ts';
import { UsageError } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { addBotFlags, type BotFlags } from './bot-flags.ts';
import { type Flags, seatNamesFrom } from './flags.ts';
import { parseSeed, wholeNumber } from './numbers.ts';
import { readSeeds } from './seeds-file.ts';

export interface RunFlags extends BotFlags {
  games?: number;
  seed: number;
  seedsFile?: string;
  maxTicks: number;
  jobs: number;
  json?: boolean;
  csv?: string;
  replays?: string;
  resume?: string[];
  shard?: Plan['shard'];
}

export const MAX_MATCHES = 1_000_000;
const MAX_SHARDS = 10_000;

function parseShard(text: string): Plan['shard'] {
  const [share, of] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (share >= 1 && share <= of && of <= MAX_SHARDS) return { remainder: share - 1, of };
  throw new InvalidArgumentError(`Give K/N, such as 2/8, with K from 1 to N and N at most ${MAX_SHARDS}.`);
}

export function addJobsFlag(command: Command): Command {
  return command.option('--jobs <n>', 'threads to use', wholeNumber(1, 256), Math.min(16, availableParallelism()));
}

export function addRunFlags(command: Command, gamesMeans: string, defaultGames: number): Command {
  command
    .option('--games <n>', `${gamesMeans} (default: ${defaultGames})`, wholeNumber(1, MAX_MATCHES))
    .option('--seed <n>', 'the seed of the first match', parseSeed, 1)
    .addOption(new Option('--seeds-file <file>', 'play the seeds in this file').conflicts('seed'))
    .option('--max-ticks <n>', 'cut each match off here', wholeNumber(1, 1_000_000_000), DEFAULT_MAX_TICKS)
    .option('--replays <folder>', 'write a replay of each match there')
    .option('--json', 'print JSON, with every match')
    .option('--csv <file>', 'write a row for each entrant there')
    .option('--resume <file>', 'keep a journal, and go on from it; give several to merge', (path, paths?: string[]) => [
      ...(paths ?? []),
      path,
    ])
    .option('--shard <k/n>', 'play only this share of the matches', parseShard);
  return addBotFlags(addJobsFlag(command));
}

/** The seeds, and a few words for them. Past the highest seed they go on from 0. */
export function seedsFrom(
  { games, seed, seedsFile }: RunFlags,
  defaultGames: number,
): { seeds: Uint32Array; words: string } {
  if (seedsFile === undefined) {
    const seeds = Uint32Array.from({ length: games ?? defaultGames }, (_, at) => seed + at);
    return { seeds, words: seeds.length > 1 ? `seeds ${seed} to ${seeds.at(-1)}` : `seed ${seed}` };
  }
  const seeds = readSeeds(seedsFile).subarray(0, games);
  if (games && seeds.length < games)
    throw new UsageError(`--games is ${games}, but ${seedsFile} has only ${seeds.length} seeds.`);
  return { seeds, words: `${seeds.length} ${seeds.length > 1 ? 'seeds' : 'seed'} from a file` };
}

/** Who the seat flags name, with stand-ins for the rest. */
export function lineUpFrom(flags: Flags, game: Game): Entrant[] {
  return seatNamesFrom(flags, game).map((name, seat) =>
    entrantFrom(game, seat, name ?? game.controllers[seat].standIn.name),
  );
}
