import type { Command } from 'commander';
import { DEFAULT_MAX_TICKS, recordOf } from '../arena/record.ts';
import { simReport } from '../arena/report.ts';
import { summaryOf } from '../arena/summary.ts';
import { UsageError } from '../engine/errors.ts';
import { createControllers, Match } from '../engine/match.ts';
import { builtInPlayer, type Game, HUMAN } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import {
  addRuleFlags,
  addSeatFlags,
  type Flags,
  optionsFrom,
  parseSeed,
  seatNamesFrom,
  wholeNumber,
  withExamples,
} from './flags.ts';
import { print, printJson } from './output.ts';
import { requireSubcommand } from './subcommands.ts';

interface SimFlags extends Flags {
  games: number;
  seed: number;
  maxTicks: number;
  json?: boolean;
}

function sim(game: Game, flags: SimFlags): void {
  const strategies = seatNamesFrom(flags, game).map((name, index) => {
    const seat = game.seats[index];
    const player = builtInPlayer(seat, name ?? seat.standIn);
    if (player === HUMAN) throw new UsageError(`sim has no keyboard. To play yourself: arcade ${game.id}`);
    return player;
  });
  const matches = Array.from({ length: flags.games }, (_, index) => {
    const seed = flags.seed + index;
    const match = new Match(game, seed, optionsFrom(flags, game), createControllers(strategies, seed));
    match.run(flags.maxTicks);
    return recordOf(match);
  });
  const names = strategies.map(({ name }) => name);
  if (!flags.json) print(simReport(game, names, matches));
  else {
    const seats = Object.fromEntries(game.seats.map(({ id }, index) => [id, names[index]]));
    printJson({ game: game.id, seats, matches, summary: summaryOf(game, matches) });
  }
}

export function addSimCommand(program: Command): void {
  const parent = program.command('sim').description('Run many matches without a screen, and sum them up');
  const examples = GAMES.map((game) => {
    const command = parent.command(game.id).aliases(game.aliases).description(game.summary);
    addRuleFlags(addSeatFlags(command, game), game)
      .option('--games <n>', 'how many matches', wholeNumber(1, 1_000_000), 10)
      .option('--seed <n>', 'the seed of the first match', parseSeed, 1)
      .option('--max-ticks <n>', 'cut each match off here', wholeNumber(1, 1_000_000_000), DEFAULT_MAX_TICKS)
      .option('--json', 'print every match as JSON')
      .action((flags) => sim(game, flags));
    const example = `sim ${game.id} --p1 ai-hard --games 20`;
    withExamples(command, [example, `sim ${game.id} --seed 7 --games 1 --json`]);
    return example;
  });
  withExamples(requireSubcommand(parent, 'game'), examples);
}
