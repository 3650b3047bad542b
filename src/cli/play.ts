import type { Command } from 'commander';
import { LiveBot } from '../arena/bots/bot.ts';
import { entrantFrom, strategyOf } from '../arena/entrants.ts';
import type { Failure } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import { firstScreen } from '../screens/join.ts';
import type { Session } from '../screens/session.ts';
import { addBotFlags, type BotFlags, botLimitsFrom } from './bot-flags.ts';
import { optionsFrom, readContent } from './flags.ts';
import { withExamples } from './help.ts';
import { runLocally } from './local-session.ts';
import { addRecordFlag, type LocalFlags } from './look-flags.ts';
import { describeError } from './output.ts';
import { addPlayFlags, type MatchFlags, requestFrom } from './play-flags.ts';
import { flagsOf } from './subcommands.ts';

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
  const setup = { game, limits: botLimitsFrom(flags), logFailed };
  const request = requestFrom(flags, game, options, (name, seat) =>
    name.toLowerCase() === HUMAN ? HUMAN : strategyOf(entrantFrom(game, seat, name), seat, setup, LiveBot),
  );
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
