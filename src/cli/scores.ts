import type { Command } from 'commander';
import { findGame, GAMES } from '../games/index.ts';
import { type DailyHistory, historyIn } from '../play/days.ts';
import { scoreLines } from '../screens/score-lines.ts';
import { NoHome } from '../store/home.ts';
import type { Scores } from '../store/scores.ts';
import { withExamples } from './help.ts';
import { localDaily, localScores } from './local-files.ts';
import { describeError, print, printJson } from './output.ts';

function storedScores(): Scores {
  try {
    return localScores().read();
  } catch (error) {
    if (!(error instanceof NoHome)) throw error;
    process.stderr.write(describeError(error));
    return { tables: [], records: [] };
  }
}

function ownDays(): DailyHistory | undefined {
  try {
    return historyIn(localDaily().read(), '');
  } catch (error) {
    // The scores are still worth showing.
    if (!(error instanceof NoHome)) process.stderr.write(describeError(error));
    return undefined;
  }
}

function scores(name: string | undefined, { json }: { json?: boolean }): void {
  const id = name === undefined ? undefined : findGame(name).rules.id;
  const wanted = ({ game }: { game: string }): boolean => id === undefined || game === id;
  const { tables, records } = storedScores();
  const shown = { tables: tables.filter(wanted), records: records.filter(wanted) };
  if (json) printJson(shown);
  else print(scoreLines(shown, id === undefined ? ownDays() : undefined).map((line) => line.join('')));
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
