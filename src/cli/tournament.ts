import type { Command } from 'commander';
import { type Entrant, entrantFrom } from '../arena/entrants.ts';
import { forfeitLines, rankingReport } from '../arena/report.ts';
import { roundRobin, scoreContest } from '../arena/standings.ts';
import { UsageError, unknownName } from '../engine/errors.ts';
import { bySeat, type Game, isDuel } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { addRuleFlags, addSeatFlags, optionsFrom, seatNamesFrom } from './flags.ts';
import { print, printJson, shellWord } from './output.ts';
import { addRunFlags, lineUpFrom, type RunFlags, runMatches } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

interface TournamentFlags extends RunFlags {
  seat: string;
}

const MAX_ENTRANTS = 32;

function entrantsFrom(game: Game, seat: number, typed: readonly string[]): Entrant[] {
  if (typed.length < 2 || typed.length > MAX_ENTRANTS) {
    throw new UsageError(`Name 2 to ${MAX_ENTRANTS} controllers. To try out one: arcade sim ${game.id}`);
  }
  const entrants = typed.map((name) => entrantFrom(game, seat, name));
  const twice = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twice) throw new UsageError(`${twice.name} is entered twice. Name each controller once.`);
  return entrants;
}

function watchCommand(game: Game, lineUp: readonly Entrant[], flags: RunFlags, seed: number): string {
  const options = optionsFrom(flags, game);
  const unusual = game.options.flatMap(({ name, usual, range }) =>
    options[name] === usual ? [] : `--${name}${range ? ` ${options[name]}` : ''}`,
  );
  const seats = game.seats.map(({ id }, seat) => `--${id} ${shellWord(lineUp[seat].name)}`);
  return ['arcade', game.id, ...seats, ...unusual, `--seed ${seed}`].join(' ');
}

async function tournament(game: Game, typed: readonly string[], flags: TournamentFlags): Promise<void> {
  const ids = game.seats.map(({ id }) => id);
  const seat = ids.indexOf(flags.seat.toLowerCase());
  if (seat < 0) throw unknownName('seat', flags.seat, ids);
  const duel = isDuel(game);
  if (seatNamesFrom(flags, game).some((name, index) => name !== undefined && (duel || index === seat))) {
    throw new UsageError('The entrants take that seat: name them after the game, without a flag.');
  }
  const entrants = entrantsFrom(game, seat, typed);
  const others = lineUpFrom(flags, game);
  const { lineUps, rank } = duel ? roundRobin(game, entrants) : scoreContest(game, entrants, seat, others);
  const played = await runMatches(game, lineUps, flags);
  const ranking = await rank(played);
  const matches = played.flatMap((records, index) => {
    const seats = bySeat(
      game,
      lineUps[index].map(({ name }) => name),
    );
    return records.map((record) => ({
      seats,
      ...record,
      watch: watchCommand(game, lineUps[index], flags, record.seed),
    }));
  });
  if (flags.json) return printJson({ game: game.id, seat: duel ? null : ids[seat], ...ranking, matches });

  const opponents = others.filter((_, index) => index !== seat).map(({ name }) => ` against ${name}`);
  const format = duel
    ? 'round robin, both sides'
    : `${ids[seat]}${opponents.join('')}, ${seat ? 'lowest' : 'highest'} score first`;
  const leaders = ranking.standings.slice(0, duel ? 2 : 1);
  const shown = matches.find(({ seats }) => leaders.every(({ name }) => Object.values(seats).includes(name)));
  print([
    `${game.title}: ${format}; seeds ${flags.seed} to ${flags.seed + flags.games - 1}`,
    '',
    ...rankingReport(ranking),
    ...played.flatMap((records, index) =>
      forfeitLines(
        game,
        lineUps[index].map(({ name }) => name),
        records,
      ),
    ),
    '',
    'To watch a match, give its controllers and its seed:',
    `  ${shown?.watch}`,
  ]);
}

export function addTournamentCommand(program: Command): void {
  const parent = program.command('tournament').description('Rank controllers against each other');
  addGameCommands(parent, GAMES, (command, game) => {
    const [first] = game.seats;
    command.argument('<controllers...>', 'built-in names, model:FILE or exec:COMMAND');
    command.option(
      '--seat <seat>',
      `the seat they compete for: ${game.seats.map(({ id }) => id).join(', ')}`,
      first.id,
    );
    addRunFlags(addRuleFlags(addSeatFlags(command, game), game), 'seeds for each entrant, or each pair and side', 20);
    command.action((typed, flags) => tournament(game, typed, flags));
    const names = first.strategies.slice(0, 2).map(({ name }) => name);
    return [`tournament ${game.id} ${names.join(' ')} 'exec:python3 bot.py'`];
  });
}
