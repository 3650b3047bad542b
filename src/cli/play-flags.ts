// The commands that start a match to play, at home and over SSH alike.

import type { Command } from 'commander';
import { UsageError } from '../base/errors.ts';
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { HUMAN, type Player } from '../games/players.ts';
import { anySeed } from '../live/setup.ts';
import type { MatchRequest } from '../screens/join.ts';
import { readDate } from '../store/dates.ts';
import { addRuleFlags, addSeatFlags, type Flags, flagValue, seatNamesFrom } from './flags.ts';
import { withShortHelp } from './help.ts';
import { addLookFlags } from './look-flags.ts';
import { anyNumber, parseSeed } from './numbers.ts';

export interface MatchFlags extends Flags {
  seed?: number;
  speed: number;
  gauntlet?: boolean;
}

/** The flags of a game's own command, at home and over SSH. `others` follow the built-in controllers. */
export function addPlayFlags(command: Command, game: Game, others?: readonly string[]): Command {
  addRuleFlags(addSeatFlags(command.aliases(game.ui.aliases).description(game.ui.summary), game, [HUMAN], others), game)
    .option('--seed <n>', 'the same seed gives the same match', parseSeed)
    .option('--speed <x>', 'game speed, 0.25 to 16', anyNumber(0.25, 16), 1);
  if (game.gauntlet)
    command.option('--gauntlet', `play ${game.gauntlet.opponents.length} opponents in turn, with three continues`);
  return withShortHelp(addLookFlags(command));
}

/** The `daily` command, at home and over SSH. */
export function dailyCommand(program: Command): Command {
  const command = program.command('daily').description("Today's challenge, the same for everybody");
  return addLookFlags(command.option('--date <YYYY-MM-DD>', 'practise an earlier day', readDate));
}

export function requestFrom(
  flags: MatchFlags,
  game: Game,
  options: Options,
  playerFor: (name: string, seat: number) => Player,
): MatchRequest {
  const players = seatNamesFrom(flags, game).map((name, seat) =>
    name === undefined ? undefined : playerFor(name, seat),
  );
  const { speed, gauntlet } = flags;
  const changesRules = game.rules.options.some(
    (option) => flagValue(flags, option) !== undefined && options[option.name] !== game.gauntlet?.options[option.name],
  );
  if (
    gauntlet &&
    (changesRules ||
      speed !== 1 ||
      flags.room !== undefined ||
      players.some((player, seat) => player && (seat > 0 || player !== HUMAN)))
  )
    throw new UsageError(
      'The gauntlet is for one person, and sets its own opponents, rules and speed. Leave out the other flags.',
    );
  return { game, players, options, seed: flags.seed ?? anySeed(), speed, gauntlet };
}
