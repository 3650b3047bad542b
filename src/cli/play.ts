import type { Command } from 'commander';
import { LiveBot } from '../arena/bots/bot.ts';
import { entrantFrom, strategyOf } from '../arena/entrants.ts';
import { type Game, HUMAN } from '../games/game.ts';
import { firstScreen } from '../screens/join.ts';
import { addPlayFlags, type MatchFlags, optionsFrom, requestFrom, withExamples } from './flags.ts';
import { addRecordFlag, type LocalFlags, runLocally } from './local-session.ts';
import { addBotFlags, type BotFlags, botLimitsFrom } from './run-flags.ts';
import { flagsOf } from './subcommands.ts';

async function play(game: Game, flags: LocalFlags & MatchFlags & BotFlags): Promise<void> {
  const setup = { game, options: optionsFrom(flags, game), limits: botLimitsFrom(flags) };
  const request = requestFrom(flags, game, (name, seat) =>
    name.toLowerCase() === HUMAN ? HUMAN : strategyOf(entrantFrom(game, seat, name), seat, setup, LiveBot),
  );
  await runLocally(flags, (session) => firstScreen(session, request), `To run without one: arcade sim ${game.id}`);
}

export function addPlayCommand(program: Command, game: Game): void {
  const command = addPlayFlags(program.command(game.id), game);
  addRecordFlag(addBotFlags(command)).action(() => play(game, flagsOf(command)));
  const everySeat = game.seats.map(({ id, standIn }) => `--${id} ${standIn}`).join(' ');
  withExamples(command, [game.id, `${game.id} --p1 ai-easy`, `${game.id} ${everySeat} --speed 4`]);
}
