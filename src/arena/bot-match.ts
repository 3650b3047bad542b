// A match without a screen in which outside bots may sit. The game waits for each of their answers.
import { createControllers, Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { endingOf, recordOf } from '../replay/match-record.ts';
import { type BotSetup, KEPT_MOVES, OutsideBot } from '../seats/bots/bot.ts';
import type { Entrant } from '../seats/entrant.ts';
import { builtInsOf, strategyOf } from '../seats/entrants.ts';

export interface HeadlessSetup extends BotSetup {
  options: Options;
  lineUp: readonly Entrant[];
  seed: number;
}

/** How long a bot is played to try it out. */
export const CHECK_MS = 1500;

export const hasForfeit = ({ controllers }: Match): boolean => controllers.some(({ failure }) => failure);
export const botsIn = ({ controllers }: Match): OutsideBot[] => controllers.filter((one) => one instanceof OutsideBot);

/** This starts the bots' processes. */
export function startMatch(setup: HeadlessSetup): Match {
  const { game, seed, options, lineUp } = setup;
  const botSetup = { ...setup, builtIns: builtInsOf(lineUp) };
  const strategies = lineUp.map((entrant, seat) => strategyOf(entrant, seat, botSetup));
  return new Match(game.rules, seed, options, createControllers(strategies, seed));
}

/** Plays for at most `ms` after the hello, and ends the bots. Throws if their log could not be written. */
export async function playWithBots({ game }: BotSetup, match: Match, maxTicks: number, ms = Infinity): Promise<void> {
  const bots = botsIn(match);
  await Promise.all(bots.map((bot) => bot.greet(match)));
  const until = performance.now() + ms;
  while (!match.over && match.ticks < maxTicks && performance.now() < until) {
    await Promise.all(bots.map((bot) => bot.consult(match)));
    if (hasForfeit(match)) break;
    match.step();
  }
  const record = recordOf(game, match, endingOf(match));
  await Promise.all(bots.map((bot) => bot.finish(match, record)));
  for (const { process } of bots) if (process.errors.failure) throw process.errors.failure;
}

/** Plays the start of a match once more, and marks the bots that are the first to move differently. */
export async function playAgain(setup: HeadlessSetup, first: Match): Promise<Match> {
  const again = startMatch({ ...setup, limits: { ...setup.limits, log: undefined } });
  await playWithBots(setup, again, Math.min(first.ticks, KEPT_MOVES), CHECK_MS);
  const bots = botsIn(first);
  const ticks = botsIn(again).map(({ moves }, at) => moves.findIndex((move, tick) => move !== bots[at].moves[tick]));
  const earliest = Math.min(...ticks.filter((tick) => tick >= 0));
  for (const [at, bot] of bots.entries()) bot.isUnseeded = ticks[at] === earliest;
  return again;
}
