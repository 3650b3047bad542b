import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Failure } from '../base/errors.ts';
import { GAMES } from '../games/index.ts';
import { gradedSeat } from '../seats/bots/graded.ts';
import { write } from './output.ts';
import { addPlayCommand } from './play.ts';
import { withUsageErrors } from './subcommands.ts';

/** When the first word is a game, `replay` or `pipe`, no other command is loaded: that would be much of the time to its first frame. */
export async function createProgram(firstWord: string | undefined): Promise<Command> {
  if (firstWord !== 'pipe' && gradedSeat())
    throw new Failure('A graded bot must find its own moves, so it can use only the library.');
  const program = withUsageErrors(new Command('arcade')).description(manifest.description).version(manifest.version);
  program.configureOutput({ writeOut: write });
  const game = GAMES.find(({ rules }) => rules.id === firstWord);
  if (game) addPlayCommand(program, game);
  else if (firstWord === 'pipe') (await import('./pipe.ts')).addPipeCommand(program);
  else if (firstWord === 'replay') (await import('./replay.ts')).addReplayCommand(program);
  else (await import('./commands.ts')).addAllCommands(program);
  return program;
}
