import type { Command } from 'commander';
import { GAMES } from '../games/index.ts';
import { addCheckCommand } from './check.ts';
import { addDailyCommand } from './daily.ts';
import { addDoctorCommand } from './doctor.ts';
import { withExamples, withOverview } from './help.ts';
import { openHome } from './home.ts';
import { addListCommand } from './list.ts';
import { addLookFlags, addRecordFlag } from './look-flags.ts';
import { addPipeCommand } from './pipe.ts';
import { addPlayCommand } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addScoresCommand } from './scores.ts';
import { addServeCommand } from './serve.ts';
import { addSimCommand } from './sim.ts';
import { requireSubcommand } from './subcommands.ts';
import { addTournamentCommand } from './tournament.ts';
import { addTrainCommand } from './train.ts';

export function addAllCommands(program: Command): void {
  program.commandsGroup('To play:');
  for (const game of GAMES) addPlayCommand(program, game);
  addDailyCommand(program);
  addReplayCommand(program);
  addScoresCommand(program);
  addServeCommand(program);
  addDoctorCommand(program);
  program.commandsGroup('To write an AI:');
  addListCommand(program);
  addCheckCommand(program);
  addSimCommand(program);
  addTournamentCommand(program);
  addTrainCommand(program);
  addPipeCommand(program);
  addRecordFlag(addLookFlags(program)).helpCommand(true);
  requireSubcommand(program, 'command', () => openHome(program));
  const { id } = GAMES[0].rules;
  withExamples(withOverview(program), [`${id} --p1 ai-easy`, `help ${id}`]);
}
