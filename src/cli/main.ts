// The command starts here. program.ts loads only the code that the first word needs, and commands.ts adds the rest.
// Each command has a file of its name, which reads the flags and wires the other folders together. An error that a user
// can mend is a Failure, and is printed here in one or two lines.

import { CommanderError } from 'commander';
import { Failure } from '../base/errors.ts';
import { describeError, exitCodeFor } from './output.ts';
import { createProgram } from './program.ts';

// A reader such as `head` may leave early, and that is no failure.
// The pipe writes for itself, and opening this stream would stop its writes from blocking.
if (process.argv[2] !== 'pipe') {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE')
      process.stderr.write(describeError(new Failure(`Cannot write the output: ${error.message}`)));
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
}

// A game or a server adds its own listener, to restore terminals first.
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') > 1) return;
  process.stderr.write(describeError(error));
  process.exit(1);
});

createProgram(process.argv[2])
  .then((program) => program.parseAsync())
  .catch((error: unknown) => {
    // Commander throws after --help and --version too.
    if (error instanceof CommanderError) return;
    process.stderr.write(describeError(error));
    process.exitCode = exitCodeFor(error);
  });
