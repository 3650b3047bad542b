import type { Command } from 'commander';
import { GAMES } from '../games/index.ts';
import { mainMenu } from '../screens/menu/main.ts';
import { addCheckCommand } from './check.ts';
import { addDailyCommand } from './daily.ts';
import { addDoctorCommand } from './doctor.ts';
import { addLookFlags, withExamples } from './flags.ts';
import { addListCommand } from './list.ts';
import { addRecordFlag, runLocally } from './local-session.ts';
import { addPlayCommand } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addScoresCommand } from './scores.ts';
import { addServeCommand } from './serve.ts';
import { addSimCommand } from './sim.ts';
import { requireSubcommand } from './subcommands.ts';
import { addTournamentCommand } from './tournament.ts';
import { addTrainCommand } from './train.ts';

export function addAllCommands(program: Command): void {
  for (const game of GAMES) addPlayCommand(program, game);
  addDailyCommand(program);
  addReplayCommand(program);
  addListCommand(program);
  addScoresCommand(program);
  addDoctorCommand(program);
  addCheckCommand(program);
  addSimCommand(program);
  addTournamentCommand(program);
  addTrainCommand(program);
  addServeCommand(program);
  addRecordFlag(addLookFlags(program)).helpCommand(true);
  requireSubcommand(program, 'command', () =>
    runLocally(program.opts(), mainMenu, 'To run without one: arcade sim GAME'),
  );
  const { id } = GAMES[0].rules;
  withExamples(program, ['', `${id} --p1 ai-easy`, `sim ${id} --p1 ai-hard --games 100`, `${id} --help`]);
}
