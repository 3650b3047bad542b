import type { Command } from 'commander';
import type { Entrant } from '../arena/entrant.ts';
import { Evidence } from '../arena/evidence.ts';
import { replayCommand } from '../arena/replay-file.ts';
import { forfeitLines, simReport, toPaste } from '../arena/report.ts';
import { Summary } from '../arena/summary.ts';
import { UsageError } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import { addRuleFlags, addSeatFlags, optionsFrom, readContent } from './flags.ts';
import { type Run, runAndReport } from './run.ts';
import { addRunFlags, lineUpFrom, MAX_MATCHES, type RunFlags, seedsFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

const DEFAULT_GAMES = 10;

/** The match to learn most from is the worst of whoever is being tried out. */
function watchLines({ rules }: Game, entrants: readonly Entrant[], evidence: readonly Evidence[]): string[] {
  const bot = entrants.findIndex(({ program }) => program);
  const seat = Math.max(0, bot);
  const { replay, forfeits } = evidence[seat];
  if (forfeits > 0) return [];
  if (replay)
    return ['', `To watch the worst match of ${rules.seats[seat].id}:`, `  ${toPaste(replayCommand(replay))}`];
  return bot < 0 ? [] : ['', 'To watch these matches, add --replays FOLDER.'];
}

function sim(game: Game, flags: RunFlags): Promise<void> {
  const entrants = lineUpFrom(flags, game);
  const options = optionsFrom(flags, game, readContent);
  const { seeds, words } = seedsFrom(flags, DEFAULT_GAMES);
  if (seeds.length > MAX_MATCHES) throw new UsageError(`That is more than ${MAX_MATCHES} matches. Add --games.`);
  const names = entrants.map(({ name }) => name);
  const summary = new Summary(game, options, flags.maxTicks);
  const evidence = names.map(() => new Evidence());

  const add: Run['add'] = (_, __, record) => {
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
      ...watchLines(game, entrants, evidence),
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
    return [`sim ${game.rules.id} --p1 ai-easy --games 100`, `sim ${game.rules.id} --p1 bot.py --json`];
  });
}
