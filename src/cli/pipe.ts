import type { Command } from 'commander';
import { usableCores } from '../arena/cores.ts';
import { UsageError } from '../base/errors.ts';
import { packageFile } from '../paths.ts';
import { servePipe } from '../pipe/serve.ts';

export function addPipeCommand(program: Command): void {
  program
    .command('pipe', { hidden: true })
    .description('Serve matches and environments to another program, such as the Python package')
    .action(() => {
      if (process.getBuiltinModule('node:tty').isatty(0))
        throw new UsageError(`This command is for programs: see ${packageFile('docs/pipe.md')}`);
      servePipe(usableCores());
    });
}
