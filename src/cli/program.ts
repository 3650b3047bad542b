import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { GAMES } from '../games/index.ts';
import { addDoctorCommand } from './doctor.ts';
import { withExamples } from './flags.ts';
import { addListCommand } from './list.ts';
import { addPlayCommand } from './play.ts';
import { addSimCommand } from './sim.ts';
import { requireSubcommand, withUsageErrors } from './subcommands.ts';

export function createProgram(): Command {
  const program = withUsageErrors(new Command('arcade')).description(manifest.description).version(manifest.version);
  for (const game of GAMES) addPlayCommand(program, game);
  addListCommand(program);
  addDoctorCommand(program);
  addSimCommand(program);
  requireSubcommand(program.helpCommand(true), 'command');
  const [{ id }] = GAMES;
  return withExamples(program, [`${id} --p1 ai-easy`, `sim ${id} --p1 ai-hard --games 100`, `${id} --help`]);
}
