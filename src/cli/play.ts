import type { Command } from 'commander';
import { LiveBot } from '../arena/bots/bot.ts';
import { entrantFrom, strategyOf } from '../arena/entrants.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import { firstScreen } from '../screens/join.ts';
import { addPlayFlags, type MatchFlags, optionsFrom, readContent, requestFrom, withExamples } from './flags.ts';
import { addRecordFlag, type LocalFlags, runLocally } from './local-session.ts';
import { addBotFlags, type BotFlags, botLimitsFrom } from './run-flags.ts';
import { flagsOf } from './subcommands.ts';

async function play(game: Game, flags: LocalFlags & MatchFlags & BotFlags): Promise<void> {
  const setup = { game, options: optionsFrom(flags, game, readContent), limits: botLimitsFrom(flags) };
  const request = requestFrom(flags, game, setup.options, (name, seat) =>
    name.toLowerCase() === HUMAN ? HUMAN : strategyOf(entrantFrom(game, seat, name), seat, setup, LiveBot),
  );
  await runLocally(
    flags,
    (session) => firstScreen(session, request),
    `To run without one: arcade sim ${game.rules.id}`,
  );
}

export function addPlayCommand(program: Command, game: Game): void {
  const command = addPlayFlags(program.command(game.rules.id), game);
  addRecordFlag(addBotFlags(command)).action(() => play(game, flagsOf(command)));
  const everySeat = game.rules.seats.map(({ id }, seat) => `--${id} ${game.controllers[seat].standIn.name}`).join(' ');
  withExamples(command, [game.rules.id, `${game.rules.id} --p1 ai-easy`, `${game.rules.id} ${everySeat} --speed 4`]);
}
