import type { Command } from 'commander';
import type { Failure } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import { firstScreen } from '../screens/join.ts';
import type { Session } from '../screens/session.ts';
import { LiveBot } from '../seats/bots/bot.ts';
import type { BotLimits } from '../seats/bots/process.ts';
import type { Entrant } from '../seats/entrant.ts';
import { builtInsOf, entrantFrom, strategyOf } from '../seats/entrants.ts';
import { addBotFlags, type BotFlags, botLimitsFrom } from './bot-flags.ts';
import { optionsFrom, readContent, seatNamesFrom } from './flags.ts';
import { withExamples } from './help.ts';
import { runLocally } from './local-session.ts';
import { addRecordFlag, type LocalFlags } from './look-flags.ts';
import { describeError } from './output.ts';
import { addPlayFlags, type MatchFlags, requestFrom } from './play-flags.ts';
import { flagsOf } from './subcommands.ts';

/** By seat, whoever its flag names, unless that is a person. What bots' files need is loaded only if there are any. */
async function seated(game: Game, flags: BotFlags): Promise<{ lineUp: (Entrant | undefined)[]; limits: BotLimits }> {
  const submissions = flags.entrants === undefined ? [] : await (await import('./bots.ts')).submissionsFrom(flags);
  const lineUp = seatNamesFrom(flags, game).map((name, seat) =>
    name === undefined || name.toLowerCase() === HUMAN ? undefined : entrantFrom(game, seat, name, submissions),
  );
  const bots = lineUp.filter((one): one is Entrant => (one?.submission ?? one?.path) !== undefined);
  if (bots.length === 0) return { lineUp, limits: botLimitsFrom(flags) };
  const { entrants, limits } = await (await import('./bots.ts')).readyBots(bots, flags);
  return { lineUp: lineUp.map((one) => one && (entrants[bots.indexOf(one)] ?? one)), limits };
}

async function play(game: Game, flags: LocalFlags & MatchFlags & BotFlags): Promise<void> {
  let shown: Session | undefined;
  let lostLog = false;
  const logFailed = (failure: Failure): void => {
    if (lostLog) return;
    lostLog = true;
    shown?.notify(failure.message);
    // The match goes on, and a bot's last words may come after the session has ended.
    process.once('exit', () => {
      process.stderr.write(describeError(failure));
      process.exitCode ||= 1;
    });
  };
  const options = optionsFrom(flags, game, readContent);
  const { lineUp, limits } = await seated(game, flags);
  const setup = { game, limits, logFailed, builtIns: builtInsOf(lineUp), botSeed: flags.botSeed };
  const request = requestFrom(flags, game, options, (_, seat) => {
    const entrant = lineUp[seat];
    return entrant ? strategyOf(entrant, seat, setup, LiveBot) : HUMAN;
  });
  await runLocally(
    flags,
    (session) => {
      shown = session;
      return firstScreen(session, request);
    },
    `To run without one: arcade sim ${game.rules.id}`,
  );
}

export function addPlayCommand(program: Command, game: Game): void {
  const command = addPlayFlags(program.command(game.rules.id), game);
  addRecordFlag(addBotFlags(command)).action(() => play(game, flagsOf(command)));
  const everySeat = game.rules.seats.map(({ id }, seat) => `--${id} ${game.controllers[seat].standIn.name}`).join(' ');
  withExamples(command, [game.rules.id, `${game.rules.id} --p1 ai-easy`, `${game.rules.id} ${everySeat} --speed 4`]);
}
