import type { Command } from 'commander';
import { findGame, GAMES } from '../games/index.ts';
import { scoreLines } from '../screens/scores.ts';
import { withExamples } from './flags.ts';
import { localScores } from './local-session.ts';
import { print, printJson } from './output.ts';

function scores(name: string | undefined, { json }: { json?: boolean }): void {
  const id = name === undefined ? undefined : findGame(name).rules.id;
  const wanted = ({ game }: { game: string }): boolean => id === undefined || game === id;
  const { tables, records } = localScores().read();
  const shown = { tables: tables.filter(wanted), records: records.filter(wanted) };
  if (json) printJson(shown);
  else print(scoreLines(shown).map((line) => line.join('')));
}

export function addScoresCommand(program: Command): void {
  const command = program
    .command('scores')
    .description('The ten best, and your record against each AI')
    .argument('[game]', 'only this game')
    .option('--json', 'print JSON')
    .action(scores);
  withExamples(command, ['scores', `scores ${GAMES[0].rules.id} --json`]);
}
