import type { Command } from 'commander';
import { type Entrant, entrantFrom } from '../arena/entrants.ts';
import { forfeitLines, rankingReport } from '../arena/report.ts';
import { roundRobin, scoreContest } from '../arena/standings.ts';
import { UsageError, unknownName } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import { addRuleFlags, addSeatFlags, ruleWords, seatNamesFrom } from './flags.ts';
import { print, printJson, shellWord } from './output.ts';
import { addRunFlags, lineUpFrom, type RunFlags, replayCommand, runMatches } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

interface TournamentFlags extends RunFlags {
  seat: string;
}

const MAX_ENTRANTS = 32;

function entrantsFrom(game: Game, seat: number, typed: readonly string[]): Entrant[] {
  if (typed.length < 2 || typed.length > MAX_ENTRANTS) {
    throw new UsageError(`Name 2 to ${MAX_ENTRANTS} controllers. To try out one: arcade sim ${game.rules.id}`);
  }
  const entrants = typed.map((name) => entrantFrom(game, seat, name));
  const twice = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twice) throw new UsageError(`${twice.name} is entered twice. Name each controller once.`);
  return entrants;
}

/** All of the command that shows a line-up's match, but for its seed. */
function watchCommand(game: Game, names: readonly string[], flags: RunFlags): string {
  const seats = game.rules.seats.map(({ id }, seat) => [`--${id}`, names[seat]]);
  return ['arcade', game.rules.id, ...seats.flat(), ...ruleWords(flags, game)].map((word) => shellWord(word)).join(' ');
}

async function tournament(game: Game, typed: readonly string[], flags: TournamentFlags): Promise<void> {
  const ids = game.rules.seats.map(({ id }) => id);
  const seat = ids.indexOf(flags.seat.toLowerCase());
  if (seat < 0) throw unknownName('seat', flags.seat, ids);
  const duel = game.rules.kind === 'duel';
  if (seatNamesFrom(flags, game).some((name, index) => name !== undefined && (duel || index === seat))) {
    throw new UsageError('The entrants take that seat: name them after the game, without a flag.');
  }
  const entrants = entrantsFrom(game, seat, typed);
  const others = lineUpFrom(flags, game);
  const { lineUps, rank } = duel ? roundRobin(game, entrants) : scoreContest(game, entrants, seat, others);
  const played = await runMatches(game, lineUps, flags);
  const ranking = await rank(played);
  const names = lineUps.map((lineUp) => lineUp.map(({ name }) => name));
  const matches = played.flatMap((records, index) => {
    const seats = bySeat(game.rules, names[index]);
    const command = watchCommand(game, names[index], flags);
    return records.map((record) => ({
      seats,
      ...record,
      watch: record.replay ? replayCommand(record) : `${command} --seed ${record.seed}`,
    }));
  });
  if (flags.json) return printJson({ game: game.rules.id, seat: duel ? null : ids[seat], ...ranking, matches });

  const opponents = others.filter((_, index) => index !== seat).map(({ name }) => ` against ${name}`);
  const format = duel
    ? 'round robin, both sides'
    : `${ids[seat]}${opponents.join('')}, ${seat ? 'lowest' : 'highest'} score first`;
  const leaders = ranking.standings.slice(0, duel ? 2 : 1);
  const shown = matches.find(({ seats }) => leaders.every(({ name }) => Object.values(seats).includes(name)));
  print([
    `${game.ui.title}: ${format}; seeds ${flags.seed} to ${flags.seed + flags.games - 1}`,
    '',
    ...rankingReport(ranking),
    ...played.flatMap((records, index) => forfeitLines(game, names[index], records)),
    '',
    `To watch a match, give ${flags.replays === undefined ? 'its controllers and its seed' : 'its replay'}:`,
    `  ${shown?.watch}`,
  ]);
}

export function addTournamentCommand(program: Command): void {
  const parent = program.command('tournament').description('Rank controllers against each other');
  addGameCommands(parent, GAMES, (command, game) => {
    const [first] = game.rules.seats;
    command.argument('<controllers...>', 'built-in names, model:FILE or exec:COMMAND');
    command.option(
      '--seat <seat>',
      `the seat they compete for: ${game.rules.seats.map(({ id }) => id).join(', ')}`,
      first.id,
    );
    addRunFlags(addRuleFlags(addSeatFlags(command, game), game), 'seeds for each entrant, or each pair and side', 20);
    command.action((typed, flags) => tournament(game, typed, flags));
    const names = game.controllers[0].strategies.slice(0, 2).map(({ name }) => name);
    return [`tournament ${game.rules.id} ${names.join(' ')} "exec:python3 bot.py"`];
  });
}
