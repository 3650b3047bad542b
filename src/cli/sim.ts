import type { Command } from 'commander';
import { simReport } from '../arena/report.ts';
import { summaryOf } from '../arena/summary.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import { addRuleFlags, addSeatFlags } from './flags.ts';
import { print, printJson } from './output.ts';
import { addRunFlags, lineUpFrom, type RunFlags, replayCommand, runMatches } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

async function sim(game: Game, flags: RunFlags): Promise<void> {
  const lineUp = lineUpFrom(flags, game);
  const [matches] = await runMatches(game, [lineUp], flags);
  const names = lineUp.map(({ name }) => name);
  if (flags.json)
    printJson({ game: game.rules.id, seats: bySeat(game.rules, names), matches, summary: summaryOf(game, matches) });
  else {
    const watch =
      flags.replays === undefined ? [] : ['', 'To watch a match, give its replay:', `  ${replayCommand(matches[0])}`];
    print([...simReport(game, names, matches), ...watch]);
  }
}

export function addSimCommand(program: Command): void {
  const parent = program.command('sim').description('Run many matches without a screen, and sum them up');
  addGameCommands(parent, GAMES, (command, game) => {
    addRunFlags(addRuleFlags(addSeatFlags(command, game), game), 'how many matches', 10).action((flags) =>
      sim(game, flags),
    );
    return [`sim ${game.rules.id} --p1 ai-easy --games 100`, `sim ${game.rules.id} --p1 "exec:python3 bot.py" --json`];
  });
}
