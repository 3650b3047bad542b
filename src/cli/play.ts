import type { Command } from 'commander';
import type { Game } from '../games/game.ts';
import { builtInPlayer, HUMAN } from '../games/players.ts';
import { firstScreen } from '../screens/join.ts';
import type { Session } from '../screens/session.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { addBotFlags, type BotFlags } from './bot-flags.ts';
import { optionsFrom, readContent, seatNamesFrom } from './flags.ts';
import { withExamples } from './help.ts';
import { runLocally } from './local-session.ts';
import { addRecordFlag, type LocalFlags } from './look-flags.ts';
import { addPlayFlags, type MatchFlags, requestFrom } from './play-flags.ts';
import { start } from './start.ts';
import { flagsOf } from './subcommands.ts';

/** Whether the flags name more than people and built-in controllers, or a file or command for bots that must be checked. */
function needsBotCode(game: Game, flags: BotFlags): boolean {
  const isBuiltIn = (typed = HUMAN, seat: number): boolean =>
    [HUMAN, ...game.controllers[seat].strategies.map(({ name }) => name)].includes(typed.toLowerCase());
  return (
    !seatNamesFrom(flags, game).every(isBuiltIn) || (flags.entrants ?? flags.botLog ?? flags.botWrapper) !== undefined
  );
}

async function play(game: Game, flags: LocalFlags & MatchFlags & BotFlags): Promise<void> {
  let shown: Session | undefined;
  const options = optionsFrom(flags, game, readContent);
  const players = needsBotCode(game, flags)
    ? await (await import('./live-bots.ts')).playersFrom(game, flags, (text) => shown?.notify(text))
    : undefined;
  const request = requestFrom(flags, game, options, (name, seat) => players?.[seat] ?? builtInPlayer(game, seat, name));
  await runLocally(
    flags,
    (session) => {
      shown = session;
      return firstScreen(session, request);
    },
    () => `To run without one: ${ownCommand()} sim ${game.rules.id}`,
  );
}

export function addPlayCommand(program: Command, game: Game): void {
  const command = addPlayFlags(program.command(game.rules.id), game);
  addRecordFlag(addBotFlags(command)).action(() => play(game, flagsOf(command)));
  const everySeat = game.rules.seats.map(({ id }, seat) => `--${id} ${game.controllers[seat].standIn.name}`).join(' ');
  withExamples(command, [game.rules.id, `${game.rules.id} --p1 ai-easy`, `${game.rules.id} ${everySeat} --speed 4`]);
}

/** For the entry file in a game's folder. */
export const startGame = (game: Game): Promise<void> => start((program) => addPlayCommand(program, game));
