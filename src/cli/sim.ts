import type { Command } from 'commander';
import { simColumns } from '../arena/csv.ts';
import { ForfeitLog } from '../arena/forfeit-log.ts';
import { forfeitReport, replayCommand, simReport } from '../arena/report.ts';
import { Summary } from '../arena/summary.ts';
import { UsageError } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import type { Entrant } from '../seats/entrant.ts';
import { submissionsFrom } from './bots.ts';
import { addRuleFlags, addSeatFlags, optionsFrom, readContent } from './flags.ts';
import { type RunDefinition, runAndReport } from './run.ts';
import { checkRunFiles } from './run-files.ts';
import { addRunFlags, lineUpFrom, MAX_MATCHES, type RunFlags, seedsFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

const DEFAULT_GAMES = 10;

/** The match to learn most from is the worst of whoever is being tried out. */
function watchLines({ rules }: Game, entrants: readonly Entrant[], logs: readonly ForfeitLog[]): string[] {
  const bot = entrants.findIndex(({ program }) => program);
  const seat = Math.max(0, bot);
  const { replay, forfeits } = logs[seat];
  if (forfeits > 0) return [];
  if (replay) return ['', `To watch the worst match of ${rules.seats[seat].id}:`, `  ${replayCommand(replay)}`];
  return bot < 0 ? [] : ['', 'To watch these matches, add --replays FOLDER.'];
}

function warningsBySeat({ rules }: Game, logs: readonly ForfeitLog[]): object | undefined {
  const sentences = logs.map(({ warnings }) => warnings.sentences);
  return sentences.flat().length > 0 ? bySeat(rules, sentences) : undefined;
}

async function sim(game: Game, flags: RunFlags): Promise<void> {
  const entrants = lineUpFrom(flags, game, await submissionsFrom(flags));
  const options = optionsFrom(flags, game, readContent);
  checkRunFiles(flags);
  const seeds = await seedsFrom(flags, DEFAULT_GAMES);
  if (seeds.seeds.length > MAX_MATCHES) throw new UsageError(`That is more than ${MAX_MATCHES} matches. Add --games.`);
  const names = entrants.map(({ name }) => name);
  const summary = new Summary(game, options, flags.maxTicks);
  const logs = names.map(() => new ForfeitLog());

  const add: RunDefinition['add'] = (_, __, match) => {
    summary.add(match.record);
    for (const [seat, own] of logs.entries()) own.add(game, match, seat);
    return () => match.record;
  };
  const conclude: RunDefinition['conclude'] = async (ready) => ({
    json: { summary, warnings: warningsBySeat(game, logs) },
    rows: ready.map((entrant, seat) => ({
      first: simColumns(game, seat, entrant.name, summary),
      entrant,
      log: logs[seat],
      cutOff: summary.endings['tick-limit'],
    })),
    terms: `${names.join(' against ')}; ${seeds.seedWords}`,
    lines: () => [
      ...simReport(game, names, seeds.seedWords, summary),
      ...forfeitReport(names, logs),
      ...watchLines(game, ready, logs),
    ],
  });
  const head = { game: game.rules.id, seats: bySeat(game.rules, names) };
  const pairing = { entrants, pairing: 'sim', lineUps: 1, lineUp: () => entrants };
  return runAndReport({ game, options, ...seeds, ...pairing, head, add, conclude }, flags);
}

export function addSimCommand(program: Command): void {
  const parent = program.command('sim').description('Run many matches without a screen, and sum them up');
  addGameCommands(parent, GAMES, (command, game) => {
    addRunFlags(addRuleFlags(addSeatFlags(command, game), game), 'how many matches', DEFAULT_GAMES).action((flags) =>
      sim(game, flags),
    );
    return [`sim ${game.rules.id} --p1 ai-easy --games 100`, `sim ${game.rules.id} --p1 bot.py --json`];
  });
}
