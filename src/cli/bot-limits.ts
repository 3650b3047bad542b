// From the flags to the limits under which bots run, with the log and the wrapper tried first.
import { appendFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../base/errors.ts';
import { LOG_START, logFailure } from '../seats/bots/error-log.ts';
import type { BotLimits } from '../seats/bots/process.ts';
import { quoted } from '../seats/bots/quoting.ts';
import type { BotFlags } from './bot-flags.ts';
import { checkOwnOutput } from './output-files.ts';

const WRAPPER_MS = 60_000;

/** A submission starts in its own folder, from where `./sandbox.sh` would not be found. */
function anchored(wrapper: string): string {
  const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  return wrapper
    .trim()
    .replace(/(?<=^|\s)[\w.-]*[./][\w./-]*(?=\s|$)/g, (word) => (isFile(word) ? quoted(resolve(word)) : word));
}

/** A wrapper that does not work would pass for a whole class of bots that crash. */
function checked(wrapper: string): string {
  // Loaded late, since it would delay the first frame of a game with a bot.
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
