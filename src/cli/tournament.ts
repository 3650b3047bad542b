import type { Command } from 'commander';
import { tournamentColumns } from '../arena/csv.ts';
import { shortNames } from '../arena/names.ts';
import { type Pairing, pairEntrants } from '../arena/pairing.ts';
import { forfeitReport, rankingReport, replayCommand, WIDTH } from '../arena/report.ts';
import { botSeedFor } from '../arena/run.ts';
import { Standings } from '../arena/standings.ts';
import { UsageError } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { seatFrom } from '../games/players.ts';
import { bySeat } from '../games/report.ts';
import { thousands, wrap } from '../gfx/text.ts';
import type { MatchRecord } from '../replay/match-record.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { shellWord } from '../seats/bots/quoting.ts';
import { type Entrant, isBuiltIn, MAX_ENTRANTS, type Submission } from '../seats/entrant.ts';
import { entrantFrom, entrantOf } from '../seats/entrants.ts';
import { botWords } from './bot-flags.ts';
import { submissionsFrom } from './bots.ts';
import { addRuleFlags, addSeatFlags, optionsFrom, readContent, ruleWords, seatNamesFrom } from './flags.ts';
import { type RunDefinition, runAndReport } from './run.ts';
import { checkRunFiles } from './run-files.ts';
import { addRunFlags, lineUpFrom, MAX_MATCHES, type RunFlags, seedsFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

interface TournamentFlags extends RunFlags {
  seat: string;
  against?: string;
}

const DEFAULT_GAMES = 20;
/** From this many matches on, a round robin says how long it will take. */
const LONG_ROUND_ROBIN = 1000;

function entrantsFrom(
  game: Game,
  seat: number,
  typed: readonly string[],
  submissions: readonly Submission[],
  flags: TournamentFlags,
): Entrant[] {
  const handedIn = submissions.map(entrantOf);
  const count = handedIn.length + typed.length;
  const mayBeAlone = flags.against !== undefined || (handedIn.length > 0 && game.rules.kind === 'score');
  if (count < (mayBeAlone ? 1 : 2) || count > MAX_ENTRANTS)
    throw new UsageError(
      `Name 2 to ${MAX_ENTRANTS} controllers, or give --entrants. To try out one: ${ownCommand()} sim ${game.rules.id}`,
    );
  const entrants = [...handedIn, ...typed.map((name) => entrantFrom(game, seat, name, submissions))];
  const twice = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twice) throw new UsageError(`${twice.name} is entered twice. Give one of them a name, as in NAME=CONTROLLER.`);
  return entrants;
}

function contestedSeat(game: Game, flags: TournamentFlags): number {
  const seat = seatFrom(game, flags.seat);
  const duel = game.rules.kind === 'duel';
  if (seatNamesFrom(flags, game).some((name, index) => name !== undefined && (duel || index === seat)))
    throw new UsageError(
      `The entrants take that seat: name them after the game, without a flag${duel ? ', or use --against' : ''}.`,
    );
  return seat;
}

/** The command that plays a match again as it was played here, in the sandbox if it was. */
function watchCommand(
  arcade: string,
  game: Game,
  flags: RunFlags,
  lineUp: readonly Entrant[],
  record: MatchRecord,
  botSeed?: number,
): string {
  if (record.replay) return replayCommand(record.replay, arcade);
  const seats = game.rules.seats.flatMap(({ id }, seat) => [`--${id}`, lineUp[seat].controller]);
  const bots = [...botWords(flags), ...(botSeed === undefined ? [] : ['--bot-seed', `${botSeed}`])];
  const rules = [...ruleWords(flags, game), ...(lineUp.every(isBuiltIn) ? [] : bots)];
  const words = [game.rules.id, ...seats, ...rules, '--seed', `${record.seed}`];
  return `${arcade} ${words.map((word) => shellWord(word)).join(' ')}`;
}

/** Refuses too many matches. Returns the way to say how long a round robin of very many will take. */
function forecastFor(game: Game, { kind, lineUps, entrants }: Pairing, games: number): RunDefinition['forecast'] {
  const total = games * lineUps;
  const withOneOpponent = 2 * games * entrants.length;
  const isFewer = kind === 'round-robin' && withOneOpponent < total;
  const against = `--against ${game.controllers[1]?.standIn.name}`;
  if (total > MAX_MATCHES) {
    const instead = isFewer ? `, or give all one opponent with ${against}` : '';
    throw new UsageError(
      `That is ${thousands(total)} matches, and the limit is ${thousands(MAX_MATCHES)}. Lower --games${instead}.`,
    );
  }
  if (kind !== 'round-robin' || total < LONG_ROUND_ROBIN) return undefined;
  const advice = `\nWith ${against}, each plays only that opponent, in ${thousands(withOneOpponent)} matches in all.`;
  return (time) =>
    `This round robin has ${thousands(total)} matches, which take about ${time}.${isFewer ? advice : ''}`;
}

async function tournament(game: Game, typed: readonly string[], flags: TournamentFlags): Promise<void> {
  const options = optionsFrom(flags, game, readContent);
  checkRunFiles(flags);
  const submissions = await submissionsFrom(flags);
  const seat = contestedSeat(game, flags);
  const { pairing, others, words } = pairEntrants(game, entrantsFrom(game, seat, typed, submissions, flags), {
    seat,
    lineUp: lineUpFrom(flags, game, submissions),
    opponent: flags.against === undefined ? undefined : entrantFrom(game, 1, flags.against, submissions),
  });
  const seeds = await seedsFrom(flags, DEFAULT_GAMES);
  const games = seeds.seeds.length;
  const forecast = forecastFor(game, pairing, games);
  const standings = new Standings(game, options, pairing, games, flags.maxTicks);
  /** The way to watch the first match of each line-up. */
  const firsts = new Map<number, (arcade: string) => string>();

  const add: RunDefinition['add'] = (at, round, match) => {
    standings.add(at, round, match);
    const { record } = match;
    const watch = (arcade: string): string =>
      watchCommand(arcade, game, flags, pairing.lineUp(at), record, botSeedFor(seeds, round));
    if (!flags.json && !firsts.has(at)) firsts.set(at, watch);
    const names = (): string[] => pairing.lineUp(at).map(({ name }) => name);
    // The JSON is the same however the arcade was started.
    return () => ({ seats: bySeat(game.rules, names()), ...record, watch: watch('arcade') });
  };
  const watchLines = (names: readonly string[]): string[] => {
    const leaders = names.slice(0, pairing.kind === 'round-robin' ? 2 : 1);
    const hasLeaders = (at: number): boolean =>
      leaders.every((leader) => pairing.lineUp(at).some(({ name }) => name === leader));
    const [, first] = [...firsts].find(([at]) => hasLeaders(at)) ?? [];
    return first ? ['', `To watch a match of ${shortNames(leaders, 50)[0]}:`, `  ${first(ownCommand())}`] : [];
  };
  const conclude: RunDefinition['conclude'] = async (ready) => {
    const ranking = await standings.rank();
    const names = ranking.standings.map(({ name }) => name);
    const rows = ranking.standings.map((standing) => ({
      first: tournamentColumns(standing),
      entrant: ready.find(({ name }) => name === standing.name) as Entrant,
      log: standings.logOf(standing.name),
      cutOff: standing.cutOff,
    }));
    const withBots = rows.map(({ entrant: { file, id }, log }, at) => {
      const { sentences } = log.warnings;
      return { ...ranking.standings[at], file, id, warnings: sentences.length > 0 ? sentences : undefined };
    });
    const logs = [...rows.map(({ log }) => log), standings.opponents];
    return {
      json: { ...ranking, standings: withBots },
      rows,
      terms: `${words}; ${seeds.seedWords}`,
      lines: () => [
        ...wrap(`${game.ui.title}: ${words}; ${seeds.seedWords}`, WIDTH),
        '',
        ...rankingReport(ranking),
        ...forfeitReport([...names, ...others.map(({ name }) => name)], logs),
        ...watchLines(names),
      ],
    };
  };
  const head = { game: game.rules.id, seat: game.rules.kind === 'duel' ? null : flags.seat.toLowerCase() };
  const matches = { ...pairing, entrants: [...pairing.entrants, ...others], pairing: [pairing.kind, head.seat] };
  return runAndReport({ game, options, ...seeds, ...matches, head, forecast, add, conclude }, flags);
}

export function addTournamentCommand(program: Command): void {
  const parent = program.command('tournament').description('Rank controllers against each other');
  addGameCommands(parent, GAMES, (command, game) => {
    const { id, seats, kind } = game.rules;
    command
      .argument('[controllers...]', 'built-in names, files or exec:COMMAND, each perhaps after NAME=')
      .option('--seat <seat>', `the seat they compete for: ${seats.map((seat) => seat.id).join(', ')}`, seats[0].id);
    if (kind === 'duel') command.option('--against <controller>', 'each plays this one, and not each other');
    addRunFlags(
      addRuleFlags(addSeatFlags(command, game), game),
      'seeds for each entrant, or each pair and side',
      DEFAULT_GAMES,
      'grade each submission in this folder or zip file',
    );
    command.action((typed, flags) => tournament(game, typed, flags));
    const names = game.controllers[0].strategies.slice(0, 2).map(({ name }) => name);
    return [
      `tournament ${id} ${names.join(' ')} mine=bot.py`,
      `tournament ${id} --entrants class --csv grades.csv --replays replays`,
    ];
  });
}
