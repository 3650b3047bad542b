// Tries a bot for a few seconds, as a tournament would run it, and says what is wrong or slow.
import type { Match } from '../engine/match.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { plainText, thousands } from '../gfx/text.ts';
import { DEFAULT_MAX_TICKS } from '../replay/match-record.ts';
import type { OutsideBot } from '../seats/bots/bot.ts';
import { STRAY_ADVICE } from '../seats/bots/process.ts';
import { WarningTally } from '../seats/bots/warnings.ts';
import { botsIn, CHECK_MS, type HeadlessSetup, playAgain, playWithBots, startMatch } from './bot-match.ts';

export interface BotFinding {
  /** `wrong` costs the bot its matches. */
  level: 'ok' | 'note' | 'wrong';
  text: string;
  stderr?: readonly string[];
}

export interface CheckSetup extends HeadlessSetup {
  seat: number;
}

const ms = (time: number): string => `${time < 10 ? time.toFixed(2) : thousands(time)} ms`;

/** Sent only the hello, a bot must write one line. A second that is a move shows that the first was a banner. */
async function strayLine(setup: CheckSetup): Promise<BotFinding[]> {
  const match = startMatch(setup);
  const bot = match.controllers[setup.seat] as OutsideBot;
  await bot.greet(match);
  const rest = await bot.process.finish();
  await Promise.all(botsIn(match).map((one) => one.close()));
  if (!rest.some((line) => bot.isMove(line.trim()))) return [];
  const first = plainText(bot.firstLine ?? '', 40);
  return [
    { level: 'wrong', text: `It wrote more than one line for the hello, starting with "${first}". ${STRAY_ADVICE}.` },
  ];
}

function speed({ process, meanMoveMs }: OutsideBot, match: Match, { limits }: CheckSetup): BotFinding[] {
  const { start, slowest } = process.times;
  const text = `It starts in ${ms(start)}. A move takes ${ms(meanMoveMs)} on average, and at most ${ms(slowest)}.`;
  const findings: BotFinding[] = [{ level: 'ok', text }];
  if (!limits.budgetMs || match.over || DEFAULT_MAX_TICKS * meanMoveMs <= limits.budgetMs) return findings;
  const seconds = thousands(limits.budgetMs / meanMoveMs / TICKS_PER_SECOND);
  const warning = `At that pace it uses up --bot-budget, and forfeits, in a match of more than ${seconds} s.`;
  return [...findings, { level: 'note', text: warning }];
}

function forfeitIn(match: Match, seat: number): BotFinding[] {
  const { failure } = match.controllers[seat];
  if (!failure) return [];
  const when = failure.annuls ? '' : ` at tick ${match.ticks}`;
  return [{ level: 'wrong', text: `It forfeits${when}. ${failure.cause}`, stderr: failure.stderr }];
}

export async function check(setup: CheckSetup): Promise<BotFinding[]> {
  const { seat, lineUp } = setup;
  if (lineUp[seat].fault) return [{ level: 'wrong', text: `${lineUp[seat].fault}.` }];
  const match = startMatch(setup);
  await playWithBots(setup, match, DEFAULT_MAX_TICKS, CHECK_MS);
  const bot = match.controllers[seat] as OutsideBot;
  if (bot.failure) return forfeitIn(match, seat);
  const again = await playAgain(setup, match);
  const stray = await strayLine(setup);
  const warnings = new WarningTally();
  warnings.add(bot.warnings.filter((warning) => warning !== 'banner' || stray.length === 0));
  return [
    { level: 'ok', text: `It answers all of ${thousands(match.ticks)} states with a move.` },
    ...forfeitIn(again, seat),
    ...stray,
    ...speed(bot, match, setup),
    ...(bot.isUnseeded ? [] : [{ level: 'ok', text: 'With the same seed it makes the same moves.' } as const]),
    ...warnings.sentences.map((text): BotFinding => ({ level: 'note', text })),
  ];
}
