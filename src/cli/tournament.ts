import { resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { shellWord } from '../arena/bots/launch.ts';
import type { Entrant } from '../arena/entrant.ts';
import { entrantFrom } from '../arena/entrants.ts';
import { againstOthers, type Format, roundRobin } from '../arena/formats.ts';
import { shortNames } from '../arena/names.ts';
import type { MatchRecord } from '../arena/record.ts';
import { replayCommand } from '../arena/replay-file.ts';
import { forfeitLines, rankingReport, toPaste, WIDTH } from '../arena/report.ts';
import { Standings } from '../arena/standings.ts';
import { MAX_ENTRANTS, submissionsIn } from '../arena/submissions.ts';
import { UsageError } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { seatFrom } from '../games/players.ts';
import { bySeat } from '../games/report.ts';
import { plainText, thousands, wrap } from '../gfx/text.ts';
import { addRuleFlags, addSeatFlags, optionsFrom, readContent, ruleWords, seatNamesFrom } from './flags.ts';
import { type Run, runAndReport } from './run.ts';
import { addRunFlags, lineUpFrom, MAX_MATCHES, type RunFlags, seedsFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

interface TournamentFlags extends RunFlags {
  seat: string;
  entrants?: string;
  against?: string;
}

const DEFAULT_GAMES = 20;

function entrantsFrom(game: Game, seat: number, typed: readonly string[], flags: TournamentFlags): Entrant[] {
  const within = (path: string): boolean =>
    flags.entrants !== undefined && resolve(path).startsWith(resolve(flags.entrants) + sep);
  const inside = [flags.csv, flags.replays, flags.botLog, flags.seedsFile, ...(flags.resume ?? [])].find(
    (path) => path && within(path),
  );
  if (inside)
    throw new UsageError(`${inside} is in the --entrants folder, where it would be an entrant. Put it elsewhere.`);
  const handedIn = flags.entrants === undefined ? [] : submissionsIn(flags.entrants);
  const count = handedIn.length + typed.length;
  const mayBeAlone = flags.against !== undefined || (handedIn.length > 0 && game.rules.kind === 'score');
  if (count < (mayBeAlone ? 1 : 2) || count > MAX_ENTRANTS)
    throw new UsageError(
      `Name 2 to ${MAX_ENTRANTS} controllers, or give --entrants. To try out one: arcade sim ${game.rules.id}`,
    );
  const entrants = [...handedIn, ...typed.map((name) => entrantFrom(game, seat, name))];
  const twice = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twice) throw new UsageError(`${twice.name} is entered twice. Give one of them a name, as in NAME=CONTROLLER.`);
  return entrants;
}

/** Who plays whom, those who are no entrants, and a few words for it. */
function formatFrom(
  game: Game,
  typed: readonly string[],
  flags: TournamentFlags,
): { format: Format; others: Entrant[]; words: string } {
  const seat = seatFrom(game, flags.seat);
  const duel = game.rules.kind === 'duel';
  if (seatNamesFrom(flags, game).some((name, index) => name !== undefined && (duel || index === seat)))
    throw new UsageError(
      `The entrants take that seat: name them after the game, without a flag${duel ? ', or use --against' : ''}.`,
    );
  const entrants = entrantsFrom(game, seat, typed, flags);
  if (duel && flags.against === undefined)
    return { format: roundRobin(entrants), others: [], words: 'round robin, both sides' };
  const against = (one: Entrant): string => ` against ${plainText(one.name, 60)}`;
  if (flags.against !== undefined) {
    const others = [entrantFrom(game, 1, flags.against)];
    return {
      format: againstOthers('against', entrants, [0, 1], [...others, ...others]),
      others,
      words: `each${against(others[0])}, both sides`,
    };
  }
  const lineUp = lineUpFrom(flags, game);
  const others = lineUp.toSpliced(seat, 1);
  const words = `${game.rules.seats[seat].id}${others.map(against).join('')}, ${seat ? 'lowest' : 'highest'} score first`;
  return { format: againstOthers('score', entrants, [seat], lineUp), others, words };
}

function watchCommand(game: Game, lineUp: readonly Entrant[], record: MatchRecord, rules: readonly string[]): string {
  if (record.replay) return replayCommand(record.replay);
  const seats = game.rules.seats.flatMap(({ id }, seat) => [`--${id}`, lineUp[seat].controller]);
  return ['arcade', game.rules.id, ...seats, ...rules, '--seed', `${record.seed}`]
    .map((word) => shellWord(word))
    .join(' ');
}

function tournament(game: Game, typed: readonly string[], flags: TournamentFlags): Promise<void> {
  const { format, others, words } = formatFrom(game, typed, flags);
  const options = optionsFrom(flags, game, readContent);
  const { seeds, words: seedWords } = seedsFrom(flags, DEFAULT_GAMES);
  const total = seeds.length * format.lineUps;
  if (total > MAX_MATCHES) {
    const instead =
      format.kind === 'round-robin'
        ? `, or give all one opponent with --against ${game.controllers[1].standIn.name}`
        : '';
    throw new UsageError(
      `That is ${thousands(total)} matches, and the limit is ${thousands(MAX_MATCHES)}. Lower --games${instead}.`,
    );
  }
  const standings = new Standings(game, options, format, seeds.length, flags.maxTicks);
  // Without its wrapper, the command would run a stranger's code bare.
  const rules = [...ruleWords(flags, game), ...(flags.botWrapper ? ['--bot-wrapper', flags.botWrapper] : [])];
  /** The first match of each line-up. */
  const firsts = new Map<number, MatchRecord>();

  const add: Run['add'] = (at, round, record) => {
    standings.add(at, round, record);
    if (!flags.json && !firsts.has(at)) firsts.set(at, record);
    return () => {
      const lineUp = format.lineUp(at);
      return {
        seats: bySeat(
          game.rules,
          lineUp.map(({ name }) => name),
        ),
        ...record,
        watch: watchCommand(game, lineUp, record, rules),
      };
    };
  };
  const watchLines = (names: readonly string[]): string[] => {
    const leaders = names.slice(0, format.kind === 'round-robin' ? 2 : 1);
    const [at, record] =
      [...firsts].find(([one]) => leaders.every((leader) => format.lineUp(one).some(({ name }) => name === leader))) ??
      [];
    if (at === undefined || !record) return [];
    return [
      '',
      `To watch a match of ${shortNames(leaders, 50)[0]}:`,
      `  ${toPaste(watchCommand(game, format.lineUp(at), record, rules))}`,
    ];
  };
  const conclude: Run['conclude'] = async () => {
    const ranking = await standings.rank();
    const names = ranking.standings.map(({ name }) => name);
    return {
      json: ranking,
      rows: ranking.standings.map(
        ({ place, name, group, forfeits, cutOff, reason = '', replay, against, ...figures }) => ({
          place,
          group,
          name,
          ...figures,
          forfeits,
          reason,
          replay,
        }),
      ),
      lines: () => [
        ...wrap(`${game.ui.title}: ${words}; ${seedWords}`, WIDTH),
        '',
        ...rankingReport(ranking),
        ...forfeitLines(
          [...names, ...others.map(({ name }) => name)],
          [...names.map((name) => standings.evidenceOf(name)), standings.opponents],
        ),
        ...watchLines(names),
      ],
    };
  };
  const head = { game: game.rules.id, seat: game.rules.kind === 'duel' ? null : flags.seat.toLowerCase() };
  const cast = { entrants: [...format.entrants, ...others], format: [format.kind, head.seat] };
  return runAndReport({ ...format, game, options, seeds, head, cast, add, conclude }, flags);
}

export function addTournamentCommand(program: Command): void {
  const parent = program.command('tournament').description('Rank controllers against each other');
  addGameCommands(parent, GAMES, (command, game) => {
    const { id, seats, kind } = game.rules;
    command
      .argument('[controllers...]', 'built-in names, files or exec:COMMAND, each perhaps after NAME=')
      .option('--entrants <folder>', 'enter each folder or file in it')
      .option('--seat <seat>', `the seat they compete for: ${seats.map((seat) => seat.id).join(', ')}`, seats[0].id);
    if (kind === 'duel') command.option('--against <controller>', 'each plays this one, and not each other');
    addRunFlags(
      addRuleFlags(addSeatFlags(command, game), game),
      'seeds for each entrant, or each pair and side',
      DEFAULT_GAMES,
    );
    command.action((typed, flags) => tournament(game, typed, flags));
    const names = game.controllers[0].strategies.slice(0, 2).map(({ name }) => name);
    return [
      `tournament ${id} ${names.join(' ')} mine=bot.py`,
      `tournament ${id} --entrants class --csv grades.csv --replays replays`,
    ];
  });
}
