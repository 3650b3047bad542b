// The flags of every command that can start an outside bot.

import { appendFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../base/errors.ts';
import { LOG_START, logFailure } from '../seats/bots/error-log.ts';
import type { BotLimits } from '../seats/bots/process.ts';
import { quoted } from '../seats/bots/quoting.ts';
import type { Flags } from './flags.ts';
import { SHARED } from './help.ts';
import { anyNumber, parseSeed, wholeNumber } from './numbers.ts';
import { checkOwnOutput } from './output-files.ts';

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

const WRAPPER_MS = 60_000;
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

/** A submission starts in its own folder, from where `./sandbox.sh` would not be found. */
function anchored(wrapper: string): string {
  const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  return wrapper
    .trim()
    .replace(/(?<=^|\s)[\w.-]*[./][\w./-]*(?=\s|$)/g, (word) => (isFile(word) ? quoted(resolve(word)) : word));
}

/** A wrapper that does not work would pass for a whole class of bots that crash. */
function checked(wrapper: string): string {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const nothing = process.platform === 'win32' ? 'cmd /c exit' : '/bin/sh -c :';
  const { status, stderr } = spawnSync(`${wrapper} ${nothing}`, {
    shell: true,
    encoding: 'utf8',
    input: '',
    timeout: WRAPPER_MS,
  });
  if (status !== 0)
    throw new Failure(
      `The --bot-wrapper cannot start a program that does nothing: ${stderr.trim().split('\n')[0] || 'it says nothing'}\nWithout --bot-wrapper, --entrants uses the built-in sandbox.`,
    );
  return wrapper;
}

export function botLimitsFrom({ botTimeout, botStartup, botBudget, botLog, botWrapper }: BotFlags): BotLimits {
  if (botLog !== undefined) checkOwnOutput('--bot-log', botLog, { start: LOG_START, kind: 'a log of bots' });
  try {
    if (botLog !== undefined) appendFileSync(botLog, '');
  } catch (error) {
    throw logFailure(error);
  }
  const budgetMs = botBudget && Math.round(1000 * botBudget);
  return {
    turnMs: botTimeout,
    startMs: botStartup,
    budgetMs,
    log: botLog,
    wrapper: botWrapper && checked(anchored(botWrapper)),
  };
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
