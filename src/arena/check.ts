// Tries a bot for a few seconds, as a tournament would run it, and says what is wrong or slow.
import type { Match } from '../engine/match.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { plainText, thousands } from '../gfx/text.ts';
import type { Bot } from '../seats/bots/bot.ts';
import { STRAY_ADVICE } from '../seats/bots/process.ts';
import { WarningTally } from '../seats/bots/warnings.ts';
import { botsIn, type MatchSetup, playAgain, playWithBots, startMatch, TRIAL_MS } from './bot-match.ts';
import { DEFAULT_MAX_TICKS } from './record.ts';

export interface Finding {
  /** `wrong` costs the bot its matches. */
  level: 'ok' | 'note' | 'wrong';
  text: string;
}

export interface Trial extends MatchSetup {
  seat: number;
}

const ms = (time: number): string => `${time < 10 ? time.toFixed(2) : thousands(time)} ms`;

/** Sent only the hello, a bot must write one line. A second that is a move shows that the first was a banner. */
async function strayLine(trial: Trial): Promise<Finding[]> {
  const match = startMatch(trial);
  const bot = match.controllers[trial.seat] as Bot;
  await bot.greet(match);
  const rest = await bot.process.finish();
  await Promise.all(botsIn(match).map((one) => one.close()));
  if (!rest.some((line) => bot.isMove(line.trim()))) return [];
  const first = plainText(bot.firstLine ?? '', 40);
  return [
    { level: 'wrong', text: `It wrote more than one line for the hello, starting with "${first}". ${STRAY_ADVICE}.` },
  ];
}

function speed({ process, meanMoveMs }: Bot, match: Match, { limits }: Trial): Finding[] {
  const { start, slowest } = process.times;
  const text = `It starts in ${ms(start)}. A move takes ${ms(meanMoveMs)} on average, and at most ${ms(slowest)}.`;
  if (!limits.budgetMs || match.over || DEFAULT_MAX_TICKS * meanMoveMs <= limits.budgetMs)
    return [{ level: 'ok', text }];
  const seconds = thousands(limits.budgetMs / meanMoveMs / TICKS_PER_SECOND);
  return [
    { level: 'ok', text },
    {
      level: 'note',
      text: `At that pace it uses up --bot-budget, and forfeits, in a match of more than ${seconds} s.`,
    },
  ];
}

function forfeitIn(match: Match, seat: number): Finding[] {
  const { failure, process } = match.controllers[seat] as Bot;
  const when = process.annuls ? '' : ` at tick ${match.ticks}`;
  return failure ? [{ level: 'wrong', text: `It forfeits${when}. ${failure}` }] : [];
}

export async function check(trial: Trial): Promise<Finding[]> {
  const { seat, lineUp } = trial;
  if (lineUp[seat].fault) return [{ level: 'wrong', text: `${lineUp[seat].fault}.` }];
  const match = startMatch(trial);
  await playWithBots(trial, match, DEFAULT_MAX_TICKS, TRIAL_MS);
  const bot = match.controllers[seat] as Bot;
  if (bot.failure) return forfeitIn(match, seat);
  const again = await playAgain(trial, match);
  const stray = await strayLine(trial);
  const warnings = new WarningTally();
  warnings.add(bot.warnings.filter((warning) => warning !== 'banner' || stray.length === 0));
  return [
    { level: 'ok', text: `It answers all of ${thousands(match.ticks)} states with a move.` },
    ...forfeitIn(again, seat),
    ...stray,
    ...speed(bot, match, trial),
    ...(bot.isUnseeded ? [] : [{ level: 'ok', text: 'With the same seed it makes the same moves.' } as const]),
    ...warnings.sentences.map((text): Finding => ({ level: 'note', text })),
  ];
}
