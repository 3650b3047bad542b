import type { Command } from 'commander';
import { LiveBot } from '../arena/bots/bot.ts';
import { entrantFrom, strategyOf } from '../arena/entrants.ts';
import { type Game, HUMAN } from '../games/game.ts';
import { anySeed } from '../room/room.ts';
import { firstScreen } from '../screens/join.ts';
import {
  addLookFlags,
  addMatchFlags,
  addRuleFlags,
  addSeatFlags,
  type MatchFlags,
  optionsFrom,
  seatNamesFrom,
  withExamples,
} from './flags.ts';
import { type LocalFlags, runLocally } from './local-session.ts';
import { addBotFlags, type BotFlags, botLimitsFrom } from './run-flags.ts';
import { flagsOf } from './subcommands.ts';

async function play(game: Game, flags: LocalFlags & MatchFlags & BotFlags): Promise<void> {
  const options = optionsFrom(flags, game);
  const setup = { game, options, limits: botLimitsFrom(flags) };
  const players = seatNamesFrom(flags, game).map((name, seat) => {
    if (name === undefined) return undefined;
    return name.toLowerCase() === HUMAN ? HUMAN : strategyOf(entrantFrom(game, seat, name), seat, setup, LiveBot);
  });
  const seed = flags.seed ?? anySeed();
  const request = { game, players, seed, speed: flags.speed, options };
  await runLocally(flags, (session) => firstScreen(session, request), `To run without one: arcade sim ${game.id}`);
}

export function addPlayCommand(program: Command, game: Game): void {
  const command = program.command(game.id).aliases(game.aliases).description(game.summary);
  addBotFlags(addLookFlags(addMatchFlags(addRuleFlags(addSeatFlags(command, game), game))))
    .option('--record <file.cast>', 'save what you see as an asciicast')
    .action(() => play(game, flagsOf(command)));
  const everySeat = game.seats.map(({ id, standIn }) => `--${id} ${standIn}`).join(' ');
  withExamples(command, [game.id, `${game.id} --p1 ai-easy`, `${game.id} ${everySeat} --speed 4`]);
}
