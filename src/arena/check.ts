// Tries a bot for a few seconds, as a tournament would run it, and says what is wrong or slow.
import { NONE } from '../engine/command.ts';
import { createControllers, Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { FRAME_MS, TICKS_PER_SECOND } from '../engine/rules.ts';
import { plainText, thousands } from '../gfx/text.ts';
import type { Bot, BotSetup } from './bots/bot.ts';
import { STRAY_ADVICE } from './bots/process.ts';
import type { Entrant } from './entrant.ts';
import { strategyOf } from './entrants.ts';
import { DEFAULT_MAX_TICKS, endingOf, type MatchRecord, recordOf } from './record.ts';

export interface Finding {
  /** `wrong` loses matches by forfeit. */
  level: 'ok' | 'note' | 'wrong';
  text: string;
}

export interface Trial extends BotSetup {
  options: Options;
  lineUp: readonly Entrant[];
  seat: number;
}

interface Try {
  bot: Bot;
  record: MatchRecord;
  startMs: number;
  turnsMs: number[];
  moves: number[];
}

const TRY_MS = 1500;
const SEED = 1;
/** A bot that takes this share of a limit may pass it on a busier machine. */
const CLOSE = 0.5;

const ms = (time: number): string => `${time < 10 ? time.toFixed(2) : thousands(time)} ms`;

function begin(trial: Trial): { match: Match; bot: Bot } {
  const strategies = trial.lineUp.map((entrant, seat) => strategyOf(entrant, seat, trial));
  const match = new Match(trial.game.rules, SEED, trial.options, createControllers(strategies, SEED));
  return { match, bot: match.controllers[trial.seat] as Bot };
}

async function play(trial: Trial, maxTicks: number): Promise<Try> {
  const { match, bot } = begin(trial);
  const timed = async (work: () => Promise<void>): Promise<number> => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const startMs = await timed(() => bot.greet(match));
  const [turnsMs, moves]: number[][] = [[], []];
  for (
    const end = performance.now() + TRY_MS;
    !match.over && match.ticks < maxTicks && performance.now() < end;
    match.step()
  ) {
    turnsMs.push(await timed(() => bot.consult(match)));
    if (bot.failure) break;
    moves.push(bot.decide());
  }
  await bot.finish(match, recordOf(trial.game, match, endingOf(match)));
  return { bot, record: recordOf(trial.game, match, endingOf(match)), startMs, turnsMs, moves };
}

/** Sent only the hello, a bot must write one line. A second that is a move shows that the first was a banner. */
async function strayLine(trial: Trial): Promise<Finding[]> {
  const { match, bot } = begin(trial);
  await bot.greet(match);
  const { firstLine = '' } = bot;
  const rest = await bot.process.finish();
  if (!rest.some((line) => bot.isMove(line.trim()))) return [];
  return [
    {
      level: 'wrong',
      text: `It wrote more than one line for the hello, starting with "${plainText(firstLine, 40)}". ${STRAY_ADVICE}.`,
    },
  ];
}

function speed({ startMs, turnsMs, record }: Try, { limits }: Trial): Finding[] {
  const total = turnsMs.reduce((all, one) => all + one, 0);
  const [mean, slowest] = [total / turnsMs.length, turnsMs.reduce((most, one) => Math.max(most, one), 0)];
  const findings: Finding[] = [
    {
      level: 'ok',
      text: `It starts in ${ms(startMs)}. A move takes ${ms(mean)} on average, and at most ${ms(slowest)}.`,
    },
  ];
  const note = (text: string): number => findings.push({ level: 'note', text });
  if (startMs > CLOSE * limits.startMs)
    note(`Its start is close to the limit of ${ms(limits.startMs)}, which a busy machine may pass.`);
  if (slowest > CLOSE * limits.turnMs)
    note(`Its slowest move is close to the limit of ${ms(limits.turnMs)}, which a busy machine may pass.`);
  const minute = `A minute of play takes it ${((60 * TICKS_PER_SECOND * mean) / 1000).toFixed(1)} s`;
  if (mean > FRAME_MS) note(`It is slow: live, a tick lasts ${ms(FRAME_MS)}, so it will miss some. ${minute}.`);
  if (limits.budgetMs && record.ended !== 'finished' && DEFAULT_MAX_TICKS * mean > limits.budgetMs)
    note(
      `At that pace it uses up --bot-budget, and forfeits, in a match of more than ${thousands(limits.budgetMs / mean / TICKS_PER_SECOND)} s.`,
    );
  return findings;
}

function manners({ bot, moves }: Try, again: Try): Finding[] {
  const { exit } = bot.process;
  const differs = again.moves.findIndex((move, tick) => move !== moves[tick]);
  const notes = [
    moves.every((move) => move === NONE) && 'It never moves.',
    differs >= 0 &&
      `With the same seed it played differently from tick ${differs}, so its grade will vary. Seed its chance with "seed" from the hello.`,
    exit === undefined && 'It does not exit when its input closes, which slows every match.',
    exit !== undefined &&
      exit !== 'exited with code 0' &&
      `It ${exit} after the last message, whose type is "end". That is no forfeit.`,
  ];
  const same: Finding[] = differs < 0 ? [{ level: 'ok', text: 'With the same seed it makes the same moves.' }] : [];
  return [...same, ...notes.flatMap((text): Finding[] => (text ? [{ level: 'note', text }] : []))];
}

function forfeitOf({ bot, record }: Try): Finding[] {
  const when = record.annulled ? '' : ` at tick ${record.ticks}`;
  return bot.failure ? [{ level: 'wrong', text: `It forfeits${when}. ${bot.failure}` }] : [];
}

export async function check(trial: Trial): Promise<Finding[]> {
  const { fault } = trial.lineUp[trial.seat];
  if (fault) return [{ level: 'wrong', text: `${fault}.` }];
  const first = await play(trial, DEFAULT_MAX_TICKS);
  if (first.bot.failure) return forfeitOf(first);
  const again = await play(trial, first.moves.length);
  const played: Finding = {
    level: 'ok',
    text: `It answers all of ${thousands(first.moves.length)} states with a move.`,
  };
  return [played, ...forfeitOf(again), ...(await strayLine(trial)), ...speed(first, trial), ...manners(first, again)];
}
