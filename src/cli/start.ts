// What every entry file does: main.ts, and the main.ts in each game's folder. An error that a user can mend is a Failure,
// and is printed here in one or two lines.

import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Failure } from '../base/errors.ts';
import { gradedSeat } from '../seats/bots/graded.ts';
import { describeError, exitCodeFor, write } from './output.ts';
import { withUsageErrors } from './subcommands.ts';

/** A reader such as `head` may leave early, and that is no failure. */
function onOutputError({ code, message }: NodeJS.ErrnoException): void {
  if (code !== 'EPIPE') process.stderr.write(describeError(new Failure(`Cannot write the output: ${message}`)));
  process.exit(code === 'EPIPE' ? 0 : 1);
}

/** A game or a server adds its own listener, to restore terminals first. */
function onCrash(error: Error): void {
  if (process.listenerCount('uncaughtException') > 1) return;
  process.stderr.write(describeError(error));
  process.exit(1);
}

export async function start(addCommands: (program: Command) => unknown): Promise<void> {
  const isPipe = process.argv[2] === 'pipe';
  // The pipe writes for itself, and opening this stream would stop its writes from blocking.
  if (!isPipe) process.stdout.on('error', onOutputError);
  process.on('uncaughtException', onCrash);
  try {
    if (!isPipe && gradedSeat())
      throw new Failure('A graded bot must find its own moves, so it can use only the library.');
    const program = withUsageErrors(new Command('arcade')).description(manifest.description).version(manifest.version);
    await addCommands(program.configureOutput({ writeOut: write }));
    await program.parseAsync();
  } catch (error) {
    // Commander throws after --help and --version too.
    if (error instanceof CommanderError) return;
    process.stderr.write(describeError(error));
    process.exitCode = exitCodeFor(error);
  }
}
