// Seats the bots and models that a game's flags name. play.ts loads this only if there are any.
import type { Failure } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { HUMAN, type Player } from '../games/players.ts';
import { LiveBot } from '../seats/bots/bot.ts';
import type { Entrant } from '../seats/entrant.ts';
import { builtInsOf, entrantFrom, strategyOf } from '../seats/entrants.ts';
import type { BotFlags } from './bot-flags.ts';
import { botLimitsFrom } from './bot-limits.ts';
import { seatNamesFrom } from './flags.ts';
import { describeError } from './output.ts';

/** By seat, whoever its flag names. `notify` shows a line over the game. */
export async function playersFrom(game: Game, flags: BotFlags, notify: (text: string) => void): Promise<Player[]> {
  const submissions = flags.entrants === undefined ? [] : await (await import('./bots.ts')).submissionsFrom(flags);
  const named = seatNamesFrom(flags, game).map((name, seat) =>
    name === undefined || name.toLowerCase() === HUMAN
      ? undefined
      : entrantFrom(game, seat, name, submissions, [HUMAN]),
  );
  // What bots' files need is loaded only if there are any.
  const withFiles = named.filter((one): one is Entrant => (one?.submission ?? one?.path) !== undefined);
  const { entrants, limits } =
    withFiles.length > 0
      ? await (await import('./bots.ts')).readyBots(withFiles, flags)
      : { entrants: [], limits: botLimitsFrom(flags) };
  const lineUp = named.map((one) => one && (entrants[withFiles.indexOf(one)] ?? one));
  let lostLog = false;
  const logFailed = (failure: Failure): void => {
    if (lostLog) return;
    lostLog = true;
    notify(failure.message);
    // The match goes on, and a bot's last lines may come after the session has ended.
    process.once('exit', () => {
      process.stderr.write(describeError(failure));
      process.exitCode ||= 1;
    });
  };
  const setup = { game, limits, logFailed, builtIns: builtInsOf(lineUp), botSeed: flags.botSeed };
  return lineUp.map((entrant, seat) => (entrant ? strategyOf(entrant, seat, setup, LiveBot) : HUMAN));
}
