// The flags of every command that can start an outside bot.

import type { Command } from 'commander';
import type { BotLimits } from '../seats/bots/process.ts';
import type { Flags } from './flags.ts';
import { SHARED } from './help.ts';
import { anyNumber, parseSeed, wholeNumber } from './numbers.ts';

export interface BotFlags extends Flags {
  botTimeout: number;
  botStartup: number;
  botBudget?: number;
  botLog?: string;
  botWrapper?: string;
  botSeed?: number;
  entrants?: string;
  main?: string;
  sandbox: boolean;
}

export const DEFAULT_BOT_LIMITS: BotLimits = { turnMs: 1000, startMs: 5000 };

export function addBotFlags(
  command: Command,
  entrantsMeans = 'submissions, which entrant:NAME runs as they are graded',
): Command {
  const milliseconds = wholeNumber(1, 3_600_000);
  return command
    .optionsGroup(SHARED.bots)
    .option('--bot-timeout <ms>', 'how long a bot may take to answer', milliseconds, DEFAULT_BOT_LIMITS.turnMs)
    .option('--bot-startup <ms>', 'the same, for its first answer', milliseconds, DEFAULT_BOT_LIMITS.startMs)
    .option('--bot-budget <seconds>', 'the same, for all its moves in a match', anyNumber(0.001, 86_400))
    .option('--bot-log <file>', "add bots' standard error to this file")
    .option('--bot-wrapper <command>', 'start each bot through this, in place of the sandbox')
    .optionsGroup(SHARED.grading)
    .option('--bot-seed <n>', "what the seed in a bot's hello comes from", parseSeed)
    .option('--entrants <folder>', entrantsMeans)
    .option('--main <file>', 'the file to start, in each submission that has it')
    .option('--no-sandbox', 'run submissions with your own rights')
    .optionsGroup('');
}

/** The flags that decide how bots are run, as words to type again. Without them, a stranger's code might run bare. */
export function botWords(flags: BotFlags): string[] {
  const given = {
    '--entrants': flags.entrants,
    '--main': flags.main,
    '--bot-wrapper': flags.botWrapper,
    '--bot-timeout': flags.botTimeout === DEFAULT_BOT_LIMITS.turnMs ? undefined : flags.botTimeout,
    '--bot-startup': flags.botStartup === DEFAULT_BOT_LIMITS.startMs ? undefined : flags.botStartup,
    '--bot-budget': flags.botBudget,
  };
  const words = Object.entries(given).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return flags.sandbox ? words : [...words, '--no-sandbox'];
}
