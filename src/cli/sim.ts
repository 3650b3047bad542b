import type { Command } from 'commander';
import { Evidence } from '../arena/evidence.ts';
import type { MatchRecord } from '../arena/record.ts';
import { forfeitLines, simReport } from '../arena/report.ts';
import { Summary } from '../arena/summary.ts';
import { UsageError } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import { addRuleFlags, addSeatFlags, optionsFrom, readContent } from './flags.ts';
import { type Run, runAndReport } from './run.ts';
import { addRunFlags, lineUpFrom, MAX_MATCHES, type RunFlags, replayCommand, seedsFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

const DEFAULT_GAMES = 10;

function sim(game: Game, flags: RunFlags): Promise<void> {
  const entrants = lineUpFrom(flags, game);
  const options = optionsFrom(flags, game, readContent);
  const { seeds, words } = seedsFrom(flags, DEFAULT_GAMES);
  if (seeds.length > MAX_MATCHES) throw new UsageError(`That is more than ${MAX_MATCHES} matches. Add --games.`);
  const names = entrants.map(({ name }) => name);
  const summary = new Summary(game, options);
  const evidence = names.map(() => new Evidence());
  let first: MatchRecord | undefined;

  const add: Run['add'] = (_, __, record) => {
    first ??= record;
    summary.add(record);
    for (const [seat, own] of evidence.entries()) own.add(game, record, seat);
    return () => record;
  };
  const conclude: Run['conclude'] = async () => ({
    json: { summary },
    rows: evidence.map(({ forfeits, firstForfeit, replay }, seat) => ({
      seat: game.rules.seats[seat].id,
      name: names[seat],
      matches: summary.games,
      ...Object.fromEntries(
        summary.figures.map(({ measure, estimate }) => [
          measure.key,
          Array.isArray(estimate) ? estimate[seat] : estimate,
        ]),
      ),
      forfeits,
      reason: firstForfeit?.reason ?? '',
      replay,
    })),
    lines: () => [
      ...simReport(game, names, words, summary),
      ...forfeitLines(names, evidence),
      ...(first?.replay ? ['', 'To watch a match, give its replay:', `  ${replayCommand(first)}`] : []),
    ],
  });
  const head = { game: game.rules.id, seats: bySeat(game.rules, names) };
  const cast = { entrants, format: 'sim' };
  return runAndReport({ game, options, seeds, lineUps: 1, lineUp: () => entrants, head, cast, add, conclude }, flags);
}

export function addSimCommand(program: Command): void {
  const parent = program.command('sim').description('Run many matches without a screen, and sum them up');
  addGameCommands(parent, GAMES, (command, game) => {
    addRunFlags(addRuleFlags(addSeatFlags(command, game), game), 'how many matches', DEFAULT_GAMES).action((flags) =>
      sim(game, flags),
    );
    return [`sim ${game.rules.id} --p1 ai-easy --games 100`, `sim ${game.rules.id} --p1 "exec:python3 bot.py" --json`];
  });
}
