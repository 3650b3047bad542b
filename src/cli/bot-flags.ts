// The flags of every command that can start an outside bot.

import { appendFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { logFailure } from '../arena/bots/error-log.ts';
import { quoted } from '../arena/bots/launch.ts';
import type { BotLimits } from '../arena/bots/process.ts';
import { Failure } from '../engine/errors.ts';
import type { Flags } from './flags.ts';
import { SHARED } from './help.ts';
import { anyNumber, wholeNumber } from './numbers.ts';

export interface BotFlags extends Flags {
  botTimeout: number;
  botStartup: number;
  botBudget?: number;
  botLog?: string;
  botWrapper?: string;
}

const WRAPPER_MS = 60_000;
export const DEFAULT_BOT_LIMITS: BotLimits = { turnMs: 1000, startMs: 5000 };

export function addBotFlags(command: Command): Command {
  const milliseconds = wholeNumber(1, 3_600_000);
  return command
    .optionsGroup(SHARED.bots)
    .option('--bot-timeout <ms>', 'how long an exec: bot may take to answer', milliseconds, DEFAULT_BOT_LIMITS.turnMs)
    .option('--bot-startup <ms>', 'the same, for its first answer', milliseconds, DEFAULT_BOT_LIMITS.startMs)
    .option('--bot-budget <seconds>', 'the same, for all its moves in a match', anyNumber(0.001, 86_400))
    .option('--bot-log <file>', "add bots' standard error to this file")
    .option('--bot-wrapper <command>', 'start each bot through this, such as a sandbox')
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
      `The --bot-wrapper cannot start a program that does nothing: ${stderr.trim() || 'it says nothing'}`,
    );
  return wrapper;
}

export function botLimitsFrom({ botTimeout, botStartup, botBudget, botLog, botWrapper }: BotFlags): BotLimits {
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
